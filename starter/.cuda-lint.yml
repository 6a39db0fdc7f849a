# The settings of cuda-lint. `cuda-lint --rules` lists the rules.
disable: []
exclude: [third_party]
fail-on: warning
