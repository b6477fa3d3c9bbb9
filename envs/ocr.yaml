# Parsing with ocr=redo. The libraries are pinned in ocr.post-deploy.sh.
channels:
  - conda-forge
dependencies:
  - python=3.11
  - uv
  - tesseract=5
