#!/usr/bin/env bash
# Tests of lint as a download.
# shellcheck source=checks.sh
source "$(dirname "$0")/checks.sh"

test_packages_have_the_projects_version() {
  local version
  version=$("$lessons" --version)
  grep -qx "  version: ${version#* }" "$root/packaging/recipe.yaml" || fail "the recipe has another version"
  grep -qF "\"version\": \"${version#* }\"" "$root/editors/vscode/package.json" || fail "the extension has another"
  while read -r package; do
    [[ $package == '#'* ]] || grep -qx "    - $package" "$root/packaging/recipe.yaml" || fail "the recipe lacks $package"
  done <"$root/tools/lint/toolkit-headers.txt"
}

test_new_takes_lint_from_where_the_lessons_came() {
  local pair count=0
  git init --quiet clone
  cp -R "$root/starter" clone
  for pair in 'https://me:secret@example.com/a/b.git=https://example.com/a/b' \
    'git@example.com:a/b=https://example.com/a/b' '/a/b=' 'https://example.com/"b='; do
    git -C clone config remote.origin.url "${pair%=*}"
    expect 0 "$TREE/tools/cuda-lessons-maintain" clone work ./lessons new "project$((++count))"
    grep -qF "LINT_URL: \"${pair#*=}\" #" "project$count/.github/workflows/ci.yml" || fail "it has another URL"
    if [[ -n ${pair#*=} ]]; then never_says LINT_URL; else says "set LINT_URL"; fi
  done
  expect 0 env PATH=/nowhere "$TREE/tools/cuda-lessons-maintain" clone work ./lessons new "without git"
  says "set LINT_URL"
}

test_action_builds_an_archive_that_runs_anywhere() {
  local libraries message
  [[ -n $CHECKER ]] || skip "$LINT_NEEDS"
  find_libraries
  export LESSONS_TOOLCHAINS_DIR=${libraries%/*} RUNNER_TEMP=$scratch/runner GITHUB_SERVER_URL=https://example.com
  expect 0 "$root/packaging/action" key
  says key=cuda-lint-
  expect 0 "$root/packaging/action" build
  cp -R "$root/22_threads_and_elements" project
  cd project
  # This toolkit is newer than any that lint's Clang knows.
  expect 1 env ARGUMENTS=$'broken\nsrc' CUDA_VERSION=13.2 SARIF=found.sarif "$root/packaging/action" lint
  says "title=uncovered-elements,file=broken/convert.cu"
  grep -q '"ruleId": "uncovered-elements"' found.sarif || fail "the SARIF lacks the finding"

  mv "$RUNNER_TEMP/cuda-lint/program" ../moved
  rm -r "$RUNNER_TEMP"
  ! ldd ../moved/bin/cuda-lint | grep -F "$libraries" || fail "it needs the libraries that it was built with"
  local bare=(env -i PATH=/nowhere "CUDA_HOME=$LESSONS_TOOLCHAINS_DIR/headers" ../moved/bin/cuda-lint)
  expect 1 "${bare[@]}" broken src
  [[ -f $(sed -n '/^  Read  /{s///p;q}' <<<"$output") ]] || fail "the page that it names is not there"
  echo '#include <thrust/sort.h>' >thrust.cu
  expect 0 "${bare[@]}" thrust.cu
  cp -R "$root/01_illegal_member_kernel" other
  expect 0 "${bare[@]}" --fix other/broken other/src
  says "Mended 1 finding"
  message='{"jsonrpc":"2.0","id":1,"method":"shutdown"}'
  printf 'Content-Length: %d\r\n\r\n%s' ${#message} "$message" | "${bare[@]}" --server | grep -q '"id":1'
  expect 0 ../moved/bin/cuda-lessons lint --version
  says "cuda-lint $("$lessons" --version | cut -d ' ' -f 2)"
  [[ ! -e $LESSONS_BUILD_DIR ]] || fail "cuda-lessons built a lint of its own"
}

"$@"
