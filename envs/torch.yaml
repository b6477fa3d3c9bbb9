# Models that need torch. conda takes torch's CUDA build where it finds a GPU's driver;
# on a cluster's login node, which has none, set CONDA_OVERRIDE_CUDA to the nodes' version.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - pytorch=2.13.0
  - torchvision=0.28.0
  - uv
  - pip
  - pip:
      - accelerate==1.16.0
      - llguidance==1.9.1
      - msgspec==0.23.0
      - opencv-python-headless==5.1.0.95
      - psutil==7.2.2
      - pydantic==2.14.4
      - pymupdf==2.2
      - transformers==5.27.1
