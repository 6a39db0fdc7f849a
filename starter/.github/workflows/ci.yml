# GitHub's usual runners have no GPU, so the tests that need one are skipped there.
name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: cuda
          create-args: cuda-nvcc=12.9 cuda-cudart-dev cuda-cccl cmake ninja gtest
      - run: cmake -B build -G Ninja && cmake --build build
      - run: ctest --test-dir build --output-on-failure

  lint:
    runs-on: ubuntu-24.04
    env:
      LINT_URL: "" # The Git repository that cuda-lint comes from.
    steps:
      - uses: actions/checkout@v7
      - run: git clone --depth 1 "${LINT_URL:?is not set in .github/workflows/ci.yml}" .cuda-lint
      # lint fails for a file whose headers are missing, so install your libraries here.
      - run: sudo apt-get update && sudo apt-get install --yes libgtest-dev
      - uses: ./.cuda-lint
