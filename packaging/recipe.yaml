# rattler-build build --recipe packaging/recipe.yaml --channel conda-forge --output-dir FOLDER
package:
  name: cuda-lessons
  version: 1.1.0

source:
  path: ..

build:
  script:
    - cmake -S tools/lint -B build -G Ninja -DLINT_STANDALONE=ON -DCMAKE_PREFIX_PATH="$PREFIX"
    - cmake --build build --parallel "$CPU_COUNT"
    - cmake --install build --prefix "$PREFIX" --component lint
    - cmake --install build --prefix "$PREFIX" --component lessons

requirements:
  build:
    - ${{ compiler("c") }}
    - ${{ compiler("cxx") }}
    - cmake >=3.25
    - ninja
    - sysroot_linux-64 2.34.*
  host:
    - clangdev 22.*
    - libz3 5.*
    - llvmdev 22.*
    - zlib
    - zstd
  run:
    - __glibc >=2.34
    - cuda-cccl_linux-64
    - cuda-crt-dev_linux-64
    - cuda-cudart-dev_linux-64
  ignore_run_exports:
    from_package: [clangdev, llvmdev] # They are linked in.

tests:
  - script:
      - cuda-lessons --version
      - cuda-lint "$PREFIX/share/cuda-lessons/22_threads_and_elements/fixed/convert.cu"
      - cuda-lessons lint --fail-on never "$PREFIX/share/cuda-lessons/01_illegal_member_kernel/broken" | grep member-kernel

about:
  summary: Tested lessons on structuring CUDA C++, and cuda-lint, which finds their mistakes with no GPU
  license: MIT AND Apache-2.0 WITH LLVM-exception AND GPL-3.0-only WITH GCC-exception-3.1 AND LGPL-2.1-or-later AND GPL-2.0-only WITH Linux-syscall-note
  license_file: LICENSE
