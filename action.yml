name: cuda-lint
description: Finds mistakes in CUDA C++, on a Linux runner with no GPU and no CUDA Toolkit.

inputs:
  arguments:
    description: Paths and options for lint, separated by white space.
    default: ""
  cuda-version:
    description: The toolkit whose headers your code is read with, 12.2 or later.
    default: "12.9"
  sarif:
    description: A file to write the findings to as SARIF, besides the annotations.
    default: ""

runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v3
    - id: source
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" key >>"$GITHUB_OUTPUT"'
    - id: cache
      uses: actions/cache/restore@v5
      with:
        path: ${{ runner.temp }}/cuda-lint/download
        key: ${{ steps.source.outputs.key }}
    - if: steps.cache.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/packaging/action" build'
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/cuda-lint/download
        key: ${{ steps.source.outputs.key }}
    - shell: bash
      env:
        ARGUMENTS: ${{ inputs.arguments }}
        CUDA_VERSION: ${{ inputs.cuda-version }}
        SARIF: ${{ inputs.sarif }}
      run: '"$GITHUB_ACTION_PATH/packaging/action" lint'
