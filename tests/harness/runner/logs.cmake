# Reading what compilers and programs print. All text here is protected (see json.cmake).

# Drops colour, curly quotes, and the folders in ARGN from the front of paths.
function(tidy_log out text)
  string(ASCII 27 escape)
  string(REGEX REPLACE "${escape}\\[[0-9;]*[mK]" "" text "${text}")
  string(REPLACE "‘" "'" text "${text}")
  string(REPLACE "’" "'" text "${text}")
  foreach(folder IN LISTS ARGN)
    string(REPLACE "${folder}/" "" text "${text}")
  endforeach()
  string(REPLACE "/./" "/" text "${text}")
  protect(text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

# Drops what Ninja and Make say: progress, the failed command, and their own closing lines.
function(without_build_tool out log)
  string(REGEX REPLACE "\nFAILED: [^\n]*\n[^\n]*" "" log "\n${log}")
  protect(open "[")
  string(REGEX REPLACE "\n(${open}[ 0-9][ 0-9/%]+|ninja: |g?make[^ \n]*: )[^\n]*" "" log "${log}")
  string(REGEX REPLACE "^\n+" "" log "${log}")
  set(${out} "${log}" PARENT_SCOPE)
endfunction()

# The tools' own words: also drops echoed source, which is numbered or has a caret under it.
function(diagnostics_of out log)
  without_build_tool(log "${log}")
  string(REGEX REPLACE "\n *[0-9+]* \\|[^\n]*" "" log "\n${log}")
  string(REGEX REPLACE "\n[^\n]*\n[ \t~]*\\^[ ~]*\n" "\n\n" log "${log}\n")
  set(${out} "${log}" PARENT_SCOPE)
endfunction()

# A regular expression for stated text, in which ... stands for anything within a line, {a|b} for
# either of two texts, and a space for any white space (CMake wraps its messages).
function(pattern_of out text)
  string(STRIP "${text}" text)
  string(REGEX REPLACE "([.*+?^$()|])" "\\\\\\1" text "${text}")
  string(REGEX REPLACE " *\\\\\\.\\\\\\.\\\\\\. *" "[^\n]*" text "${text}")
  string(REGEX REPLACE "{([^{}|]*)\\\\\\|([^{}|]*)}" "(\\1|\\2)" text "${text}")
  string(REGEX REPLACE " +" "[ \t\n]+" text "${text}")
  set(${out} "${text}" PARENT_SCOPE)
endfunction()

function(has_text out log text)
  pattern_of(pattern "${text}")
  if(log MATCHES "${pattern}")
    set(${out} TRUE PARENT_SCOPE)
  else()
    set(${out} FALSE PARENT_SCOPE)
  endif()
endfunction()

# Whether `text` is exactly the list of `lines`, apart from ... and the width of white space.
function(is_output out text lines)
  string(STRIP "${text}" text)
  string(REPLACE "\n" ";" actual_lines "${text}")
  list(LENGTH actual_lines actual_count)
  list(LENGTH lines count)
  set(${out} FALSE PARENT_SCOPE)
  if(NOT actual_count EQUAL count)
    return()
  endif()
  foreach(actual line IN ZIP_LISTS actual_lines lines)
    pattern_of(pattern "${line}")
    if(NOT actual MATCHES "^ *${pattern} *$")
      return()
    endif()
  endforeach()
  set(${out} TRUE PARENT_SCOPE)
endfunction()

# The first warning, or "". Two notices that no source file causes do not count: that a toolkit's
# default architecture is deprecated, and that an option which clang gives to fatbinary is.
function(first_warning out diagnostics)
  string(REGEX REPLACE "nvcc warning *: Support for offline|fatbinary warning *: option 'image'" ""
    diagnostics "${diagnostics}")
  string(REGEX MATCH "\n[^\n]*([ \t]warning *[:#]|CMake Warning)[^\n]*|\nwarning *[:#][^\n]*"
    warning "\n${diagnostics}")
  string(STRIP "${warning}" warning)
  set(${out} "${warning}" PARENT_SCOPE)
endfunction()

function(failed_stage out diagnostics)
  if(diagnostics MATCHES "Configuring incomplete|Generate step failed")
    set(${out} configure PARENT_SCOPE)
  elseif(diagnostics MATCHES "nvlink (error|fatal)")
    set(${out} "device link" PARENT_SCOPE)
  elseif(diagnostics MATCHES "ld returned [0-9]+ exit status|linker command failed")
    set(${out} link PARENT_SCOPE)
  else()
    set(${out} compile PARENT_SCOPE)
  endif()
endfunction()

# The line of `log` that holds `text`, with the indented lines under it.
function(excerpt_of out log text)
  pattern_of(pattern "${text}")
  string(REGEX MATCH "\n[^\n]*${pattern}[^\n]*(\n [^\n]*)?(\n [^\n]*)?(\n [^\n]*)?" excerpt "\n${log}")
  string(REGEX REPLACE "^\n" "" excerpt "${excerpt}")
  set(${out} "${excerpt}" PARENT_SCOPE)
endfunction()
