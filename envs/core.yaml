# The libraries are pinned in core.post-deploy.sh.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - uv
