name: relata
channels:
  - conda-forge
  - nodefaults
dependencies:
  - emscripten=3.1.58
  - eigen=5.0.1
  - cmake>=3.25
  - ninja
