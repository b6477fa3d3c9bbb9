# Jobs that start a vLLM server. The other libraries are pinned in vllm.post-deploy.sh.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - uv
  - pip
  - pip:
      - vllm==0.35.0
