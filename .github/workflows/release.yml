# Builds the archive, the conda package and the extension for VS Code. For a tag, it releases them.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

jobs:
  build:
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    defaults:
      run:
        shell: bash -el {0}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: release
          create-args: rattler-build nodejs
      - run: packaging/archive "$RUNNER_TEMP/release"
      - run: |
          rattler-build build --recipe packaging/recipe.yaml --channel conda-forge --output-dir "$RUNNER_TEMP/conda"
          cp "$RUNNER_TEMP"/conda/linux-64/*.conda "$RUNNER_TEMP/release"
      - run: npm install && npm run package -- --out "$RUNNER_TEMP/release"
        working-directory: editors/vscode
      - if: github.ref_type == 'tag'
        run: gh release create "$GITHUB_REF_NAME" --verify-tag --notes-file CHANGELOG.md "$RUNNER_TEMP"/release/*
        env:
          GH_TOKEN: ${{ github.token }}
