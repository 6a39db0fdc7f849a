# shellcheck shell=bash
# What the tests of ./lessons share. Each test runs in an empty folder with a space in its name.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd -P)
scratch=$(mktemp -d "${TMPDIR:-/tmp}/lessons test.XXXXXX")
trap 'chmod -R u+w "$scratch"; rm -rf "$scratch"' EXIT
cd "$scratch"
export LESSONS_BUILD_DIR=$scratch/work LESSONS_PRACTICE_DIR=$scratch/practice
export XDG_CACHE_HOME=$scratch/cache LC_ALL=C
export CCACHE_BASEDIR=$scratch # If ccache is in use, it need not mind that this path is new.
export lessons=$root/lessons

fail() {
  echo "FAILED: $1" >&2
  exit 1
}

# expect STATUSES COMMAND...: runs it, and keeps what it prints in `output`. STATUSES is 0 or "1|77".
expect() {
  local wanted=$1
  shift
  status=0
  output=$("$@" 2>&1 </dev/null) || status=$?
  printf '$ %s\n%s\n' "$*" "$output"
  [[ $status =~ ^($wanted)$ ]] || fail "exit status $status, not $wanted"
}

says() { [[ $output == *"$1"* ]] || fail "it does not say: $1"; }

never_says() { [[ $output != *"$1"* ]] || fail "it says: $1"; }

# says_readme_blocks LANGUAGE COUNT: it says each line of those blocks, which have more lines than COUNT.
says_readme_blocks() {
  local line count=0
  while IFS= read -r line; do
    says "$line"
    count=$((count + 1))
  done < <(sed -En "/^...$1/,/^...\$/{/^...($1)?\$/d;/./p}" "$root/README.md")
  ((count > $2)) || fail "README.md has lost its excerpts"
}

skip() {
  echo "[  SKIPPED ] $1"
  exit 77
}

# Spares a test its own build of the command.
borrow_program() {
  local folder=$LESSONS_BUILD_DIR/program
  mkdir -p "$folder"
  cp "$TREE"/tools/cuda-lessons{,-practice,-maintain} "$folder"
  touch "$folder/.cuda-lessons"
  echo "$root"/[0-9][0-9]_*/lesson.json >"$folder/.lessons"
  touch "$folder"/.built-cuda-lessons{,-practice,-maintain}
}

# at_once COUNT COMMAND...: starts that many together, and each must succeed.
at_once() {
  local jobs=() job count
  for ((count = 0; count < $1; ++count)); do
    "${@:2}" </dev/null &
    jobs+=($!)
  done
  for job in "${jobs[@]}"; do wait "$job" || fail "one of $1 commands at once exited with $?"; done
}

# apply_fix LESSON: copies the lesson's fix over the learner's broken/.
apply_fix() {
  local copy=practice/$1/broken
  cp -R "$root/$1/fixed/." "$copy"
  chmod -R u+w "$copy"
  find "$copy" -name CMakeLists.txt -exec sed -i "s/${1:0:2}_fixed/${1:0:2}_broken/g" {} +
}

has_gpu() { "$TREE/harness/gpu_probe" >/dev/null; }

require_gpu() {
  has_gpu && return
  [[ $LESSONS_REQUIRE_GPU == OFF ]] || fail "LESSONS_REQUIRE_GPU is on, but there is no GPU"
  skip "$("$TREE/harness/gpu_probe")"
}

# The rest of the test runs as on a machine with no GPU, even under gpu-check.
hide_gpu() { export CUDA_VISIBLE_DEVICES=-1 LESSONS_REQUIRE_GPU=OFF; }

# Sets `libraries` to the folder of Clang's libraries, which holds clangd too.
find_libraries() {
  [[ -f ${CHECKER%/*}/.built ]] || skip "the checker was not built by ./lessons, which would install its own"
  # shellcheck disable=SC2034
  libraries=$(cut -d ' ' -f 1 "${CHECKER%/*}/.built")
}
