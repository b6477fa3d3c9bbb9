# Jobs that start a vLLM server. The other libraries are pinned in vllm.post-deploy.sh.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - c-compiler  # Triton builds its launcher when the server starts.
  - uv
  - pip
  - pip:
      - vllm==0.35.0
