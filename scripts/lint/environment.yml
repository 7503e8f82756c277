name: relata-lint
channels:
  - conda-forge
  - nodefaults
dependencies:
  - actionlint=1.7.12
