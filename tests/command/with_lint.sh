#!/usr/bin/env bash
# Tests of ./lessons where lint is installed.
# shellcheck source=checks.sh
source "$(dirname "$0")/checks.sh"

[[ -n $CHECKER ]] || skip "$LINT_NEEDS"
borrow_program
mkdir work/checker
ln -s "$CHECKER" work/checker/cuda-lint
hide_gpu

# lint_decides LESSON RULE
lint_decides() {
  expect 0 "$lessons" practice "$1"
  expect 1 "$lessons" check "$1"
  says "lint finds a mistake"
  says "[$2]"
  apply_fix "$1"
  expect 77 "$lessons" check "$1"
  says "lint found nothing"
  says "in full: no findings"
}

test_lint_checks_an_unchecked_launch() {
  expect 0 "$lessons" practice 13
  sed -i 's/= 2048/= 256/' practice/13_*/broken/brighten.cu
  lint_decides 13_unchecked_launch unchecked-launch
}

test_lint_checks_a_host_pointer() { lint_decides 14_host_pointers_in_objects host-pointer-on-device; }

test_lint_checks_a_copied_owner() { lint_decides 15_owner_and_view owner-copied; }

test_lint_checks_a_virtual_call() { lint_decides 16_virtual_functions_on_device wrong-side-object; }

test_lint_checks_a_stream() { lint_decides 18_work_on_a_stream unordered-work; }

test_lint_checks_a_grid_whatever_the_settings() {
  echo 'fail-on: never' >.cuda-lint.yml
  lint_decides 22_threads_and_elements uncovered-elements
}

test_lint_checks_a_barrier() { lint_decides 23_threads_that_cooperate race; }

test_lint_says_what_the_port_quotes() {
  local lesson=$root/21_porting_a_class_hierarchy quote count=0
  expect 1 "$CHECKER" "$lesson/broken" "$lesson/src"
  while IFS= read -r quote; do
    says ": $quote"
    count=$((count + 1))
  done < <(sed -En 's/^\| [0-9]+ .*\| \x60(.*)\x60 \|$/\1/p' "$lesson/README.md")
  ((count == 4)) || fail "the page quotes $count findings"
  says "3 errors, 1 warning."
}

test_lint_and_clangd_find_nothing_in_a_new_project() {
  local file libraries
  find_libraries
  expect 0 "$lessons" new fresh
  cd fresh
  expect 0 cmake -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
  expect 0 "$CHECKER" .
  says "Read 3 of 3 files in full: no findings."

  # clangd finds the toolkit through PATH. With --check-locations=false, it only reads the file.
  PATH=$(sed -n 's/^CUDAToolkit_BIN_DIR:PATH=//p' build/CMakeCache.txt):$PATH
  for file in main.cpp calibrate.hpp calibrate.cu launch.cuh tests/calibrate_test.cpp; do
    expect 0 "$libraries/bin/clangd" "--check=$file" --check-locations=false --log=error
  done
  echo '__global__ void wrong() { gpu_available(); }' >>calibrate.cu
  expect 3 "$libraries/bin/clangd" --check=calibrate.cu --check-locations=false --log=error
  says gpu_available
}

test_lint_excerpt_in_the_readme_is_real() {
  local libraries
  find_libraries
  cp "${CHECKER%/*}"/.{built,cuda-lessons} work/checker
  export LESSONS_TOOLCHAINS_DIR=${libraries%/*}
  cd "$root/14_host_pointers_in_objects/related"
  expect 1 "$lessons" lint reference_parameter.cu
  says_readme_blocks console 5
}

test_lint_makes_the_readmes_diff() {
  local diff
  diff=$(sed -n "/^...diff$/,/^\`/{/^\`/d;p}" "$root/README.md")
  sed -n 's/^[- ]//p' <<<"$diff" >scaler.cu
  expect 0 "$CHECKER" --fix scaler.cu
  says "Mended 1 finding."
  [[ $(cat scaler.cu) == "$(sed -n 's/^[+ ]//p' <<<"$diff")" ]] || fail "lint makes another change"
}

"$@"
