# The build tools, for machines that lack them and have micromamba. `cargo xtask` reads this.
channels:
  - conda-forge
dependencies:
  - rust=1.96
  - rust-std-wasm32-unknown-unknown=1.96
  - trunk=0.21.14
  - binaryen=121
