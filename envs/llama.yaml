# Jobs that start llama-server. The libraries are pinned in llama.post-deploy.sh.
# conda takes the CUDA build where it finds a GPU's driver, or where CONDA_OVERRIDE_CUDA is set.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - uv
  - llama.cpp=9222
