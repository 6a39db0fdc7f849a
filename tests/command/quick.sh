#!/usr/bin/env bash
# Tests of ./lessons that compile nothing.
# shellcheck source=checks.sh
source "$(dirname "$0")/checks.sh"
borrow_program

test_wrong_calls() {
  local call
  for call in frobnicate 99 0 004 "list 3" "04 05" "practice --reset" "practice 99" "practice 01 02" \
    "practice 01 --hard" "practice 01 --hint 4" "practice 01 --hint=" check "check 01" "check --all" "check --all 01" new "new a b" \
    "new --force a" "new ../%" "toolchains nvcc-1"; do
    # shellcheck disable=SC2086 # Each call is several words.
    expect 2 "$lessons" $call
    says Usage:
  done
  [[ ! -e practice && $(ls work) == program ]] || fail "a wrong call left files behind"
}

test_help_and_version() {
  expect 0 "$lessons" --help
  says "practice NN"
  [[ $(sed -En '/^For maintainers/,$s/^  ([a-z]+).*/\1/p' <<<"$output" | xargs) == \
    "bench toolchains docs site" ]] || fail "the help does not end with the maintainers' commands"
  ln -s "$lessons" linked
  expect 0 ./linked --version
  [[ $output =~ ^cuda-lessons\ [0-9]+\.[0-9]+\.[0-9]+$ ]] || fail "that is no version"
}

test_list_agrees_with_the_lessons_and_the_readme() {
  local file folder key value
  expect 0 "$lessons" list
  never_says $'\e'
  for file in "$root"/[0-9][0-9]_*/lesson.json; do
    for key in title message; do
      value=$(cmake "-DFILE=$file" -P "$root/cmake/outline.cmake" 2>&1 | sed -n "s/^STRING $key=//p")
      [[ -n $value ]] || fail "$file has no $key"
      says "$value"
    done
    folder=$(basename "$(dirname "$file")")
    grep -F "]($folder)" "$root/README.md" | grep -qF "$value" ||
      fail "README.md has no row with the link to $folder and its message: $value"
  done
  expect 0 "$lessons" docs --check
}

test_docs_leaves_a_page_whole_when_a_write_fails() {
  mkdir -p stale/docs
  sed 's/\[04 /[four /' "$root/README.md" | tee before >stale/README.md
  # shellcheck disable=SC2016 # The inner shell expands it.
  expect 3 bash -c 'trap "" XFSZ; ulimit -f 1; exec "$@"' - \
    work/program/cuda-lessons-maintain "$scratch/stale" "$LESSONS_BUILD_DIR" ./lessons docs
  says "README.md: File too large"
  cmp before stale/README.md
  [[ $(ls -A stale) == $'README.md\ndocs' ]] || fail "it left a file behind"
}

test_new_names_the_project_after_its_folder() {
  local pair
  mkdir empty
  for pair in 'solver=solver' 'deep/er/fluid-2d/=fluid-2d' 'My "best" (ever)=My_best_ever' \
    'größe.v2=gr_e_v2' './-x=x' 'empty/.=empty'; do
    expect 0 "$lessons" new "${pair%=*}"
    says "Made the project ${pair#*=}."
    grep -qF "project(${pair#*=} VERSION" "${pair%=*}/CMakeLists.txt" || fail "it has another name"
    ! grep -rhiE 'starter|lesson' "${pair%=*}" | grep -v '^ *LINT_URL: ' || fail "the project names this collection"
  done
  diff -r -x CMakeLists.txt -x README.md -I '^ *LINT_URL: ' -x 'build*' solver "$root/starter"
  (($(wc -l <solver/README.md) <= 20)) || fail "the README has more than twenty lines"
}

test_new_leaves_the_users_files_alone() {
  local folder
  mkdir mine hidden
  echo "my text" | tee mine/README.md hidden/.notes file >/dev/null
  ln -s mine link
  for folder in mine hidden link absent/../mine; do
    expect 2 "$lessons" new $folder
    says "is not empty"
  done
  expect 2 "$lessons" new file
  says "is not a folder"
  expect 3 "$lessons" new file/inside
  says "Cannot make the folder file"
  [[ $(grep -rh '' mine hidden file) == $'my text\nmy text\nmy text' ]] || fail "a file has changed"
}

test_a_lesson_without_its_python_packages_says_so() {
  mkdir bin
  ln -s "$(type -P false)" bin/python3
  expect 77 env PATH="$scratch/bin" "$TREE/tools/lesson_test" "$TREE" build 20.fixed
  says "python3 cannot import nanobind"
}

test_missing_toolchain_is_named() {
  local tool
  mkdir bin
  for tool in bash cat cksum cut dirname getconf head sed sort; do ln -s "$(command -v $tool)" bin/; done
  expect 3 env -u CUDACXX -u CXX PATH="$scratch/bin" CUDA_HOME="$scratch" LESSONS_BUILD_DIR=new \
    LESSONS_TOOLCHAINS_DIR=/nonexistent "$lessons" 01
  says "CMake 3.25"
  says "CUDA Toolkit, 12.0 or later"
  says micromamba
  expect 3 env CUDACXX=/nonexistent/nvcc "$lessons" 01
  says "CUDACXX names /nonexistent/nvcc"
  expect 3 env CMAKE_BUILD_PARALLEL_LEVEL=many "$lessons" 01
  says "CMAKE_BUILD_PARALLEL_LEVEL must be a number"
}

test_a_users_folder_is_never_removed() {
  local folder folders=(explain test tour/01 program toolchains/clang-21)
  for folder in "${folders[@]}"; do
    mkdir -p "mine/$folder"
    echo precious >"mine/$folder/notes"
  done
  cd mine
  echo "Unresolved extern function" >log
  export LESSONS_BUILD_DIR=.
  expect 3 "$lessons" explain log
  says "./program holds files that this command did not make"
  mv program "my program"
  LESSONS_BUILD_DIR=$PWD borrow_program

  expect 0 "$lessons" explain log
  expect 3 "$lessons" test
  says "./test holds files"
  expect 3 "$lessons" 01
  says "./tour/01 holds files"
  ln -s "$(type -P false)" micromamba # It must not get as far as installing.
  expect 1 env PATH="$PWD:$PATH" LESSONS_TOOLCHAINS_DIR=toolchains "$lessons" toolchains clang-21
  says "toolchains/clang-21 holds files"
  for folder in "${folders[@]/program/my program}"; do
    [[ $(ls -A "$folder") == notes && $(<"$folder/notes") == precious ]] || fail "$folder has changed"
  done
}

test_practice_leaves_out_the_fix() {
  local name
  for name in 04 4 04_separate_compilation 04_separate_compilation/; do
    expect 0 "$lessons" practice "$name"
    says practice/04_separate_compilation/broken/
    never_says "What is wrong"
  done
  [[ $(cd practice/04_separate_compilation && echo *) == "CMakeLists.txt broken src" ]] ||
    fail "the copy holds more than the exercise"
}

test_no_copy_has_a_mark() {
  local folder
  for folder in "$root"/[0-9][0-9]_*/; do expect 0 "$lessons" practice "$folder"; done
  ! grep -rn MISTAKE practice || fail "a copy gives the answer away"
  grep -qx '  __global__ void scale(float\* values, std::size_t count) const;' practice/01_*/broken/scaler.hpp ||
    fail "the marked line is gone too"
}

test_hints_come_in_steps() {
  expect 0 "$lessons" practice 04 --hint 1
  says "Where to look: "
  says "--hint 2"
  never_says "What is wrong"
  expect 0 "$lessons" practice 04 --hint 2
  says "What is wrong: "
  never_says CUDA_SEPARABLE_COMPILATION
  expect 0 "$lessons" practice 04 --hint 3
  says "+set_target_properties(04_fixed PROPERTIES CUDA_SEPARABLE_COMPILATION ON)"
  never_says "--hint 4"
}

test_practice_starts_at_the_first_open_lesson() {
  local folder
  expect 0 "$lessons" practice
  says "Start in: practice/01_"
  echo solved >practice/01_illegal_member_kernel/.solved
  expect 0 "$lessons" practice
  says "Start in: practice/02_"
  touch practice/02_wrapper_member_function/.so-far
  expect 0 "$lessons" practice --watch
  says "Start in: practice/03_"

  for folder in "$root"/0[3-9]_*/ "$root"/[1-9][0-9]_*/; do
    folder=practice/$(basename "$folder")
    mkdir -p "$folder" && echo solved >"$folder/.solved"
  done
  expect 0 "$lessons" practice
  says "Only a GPU can tell whether these are solved: 02."
}

test_practice_never_loses_an_edit() {
  local copy=practice/01_illegal_member_kernel edit
  expect 0 "$lessons" practice 01
  for edit in 1 2; do
    echo "// edit $edit" >>$copy/broken/scaler.cu
    expect 0 "$lessons" practice 01
    grep -q "edit $edit" $copy/broken/scaler.cu || fail "a second practice lost an edit"
    expect 0 "$lessons" practice 01 --reset
    says $copy.old-$edit
    cmp $copy/broken/scaler.cu "$root/01_illegal_member_kernel/broken/scaler.cu"
  done
  for edit in 1 2; do
    grep -q "edit $edit" $copy.old-$edit/broken/scaler.cu || fail "--reset lost an edit"
  done
}

test_resets_at_once_lose_nothing() {
  local copy=practice/01_illegal_member_kernel old
  expect 0 "$lessons" practice 01
  echo "// my edit" >>$copy/broken/scaler.cu
  at_once 4 "$lessons" practice 01 --reset
  grep -q "my edit" $copy.old-1/broken/scaler.cu || fail "--reset lost an edit"
  for old in 2 3 4; do diff -r $copy $copy.old-$old; done
  [[ $(find practice -mindepth 1 -maxdepth 1 | wc -l) == 5 ]] || fail "there are other folders too"
}

"$@"
