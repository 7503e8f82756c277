# For the ```r run blocks. `npm run test:docs` installs it in .cache/r.
name: relata-docs
channels:
  - conda-forge
  - nodefaults
dependencies:
  - r-base=4
  - r-jsonlite
  - r-lme4
