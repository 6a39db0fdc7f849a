#pragma once

#include "parse/disk.hpp"

namespace lint {

// The disk, with each `kernel << <grid, block >> >` closed up. Some editors write a launch so, and
// nvcc accepts it. Every other character keeps its line and column.
// A file whose real path is among `texts` has that text instead.
FileSystem with_closed_launches(FileSystem disk, const Texts& texts);

}  // namespace lint
