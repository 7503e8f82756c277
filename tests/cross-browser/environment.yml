# `npm run test:browsers` installs it in .cache/firefox. Debian and Ubuntu have no geckodriver.
name: relata-firefox
channels:
  - conda-forge
  - nodefaults
dependencies:
  - firefox>=157
  - geckodriver>=0.37
