#!/usr/bin/env bash
# Written by `make pins` from uv.lock.
set -euo pipefail
uv pip install --python "$CONDA_PREFIX/bin/python" --no-deps --compile-bytecode -r - <<'PINS'
aiohappyeyeballs==2.7.1 ; python_full_version == '3.12.*'
aiohttp==3.14.5 ; python_full_version == '3.12.*'
aiosignal==1.4.0 ; python_full_version == '3.12.*'
annotated-types==0.8.0
anyio==4.16.0
anywidget==0.11.0
appnope==1.0.0 ; sys_platform == 'darwin'
asttokens==3.0.2
attrs==26.1.0
babel==2.19.0
beautifulsoup4==4.15.0
certifi==2026.10.19.post1
cffi==2.1.1 ; implementation_name == 'pypy'
charset-normalizer==3.5.3
click==8.5.1
colorama==0.4.6 ; sys_platform == 'win32'
colorlog==6.12.0
comm==0.2.3
contourpy==1.3.3 ; python_full_version < '3.12'
contourpy==1.4.0 ; python_full_version >= '3.12'
cycler==0.12.1
debugpy==1.8.23
defusedxml==0.7.1
entrypoints==0.4.2
et-xmlfile==2.0.0
executing==2.3.0
faiss-cpu==1.16.1
fastjsonschema==2.22.3
filelock==4.7.0
flatbuffers==26.12.11
flexcache==0.3
flexparser==0.4
fonttools==4.69.1
frozenlist==1.8.0 ; python_full_version == '3.12.*'
fsspec==2026.9.0
h11==0.16.0
hanta==1.2.1
hf-xet==1.8.2 ; platform_machine == 'AMD64' or platform_machine == 'ARM64' or platform_machine == 'aarch64' or platform_machine == 'amd64' or platform_machine == 'arm64' or platform_machine == 'x86_64'
html5rdf==1.2.1
httpcore==1.0.9
httpcore2==2.18.2 ; sys_platform != 'emscripten'
httpx==0.29.0
httpx2==2.18.2
httpx2-jsfetch==1.0 ; python_full_version >= '3.12' and sys_platform == 'emscripten'
huggingface-hub==2.8.0
idna==3.22
importlib-metadata==10.2.0 ; python_full_version < '3.12'
ipykernel==7.4.0
ipython==9.19.1
ipython-pygments-lexers==1.2.0
ipywidgets==8.1.9
jedi==0.20.2
jinja2==3.1.6
jiter==0.21.0
jsonschema==4.26.0
jsonschema-specifications==2025.9.1
jupyter-client==8.10.0
jupyter-core==5.9.1
jupyterlab-pygments==0.3.0
jupyterlab-widgets==3.0.17
kiwisolver==1.5.1
lazy-importer==0.1.0 ; python_full_version < '3.12'
markupsafe==3.0.4
matplotlib==3.11.2
matplotlib-inline==0.2.2
mistune==3.4.0
ml-dtypes==0.7.0
msgspec==0.23.0
multidict==7.3.0 ; python_full_version == '3.12.*'
nbclient==0.11.0
nbconvert==7.18.0
nbformat==5.11.1
nest-asyncio2==1.7.4
networkx==3.6.1 ; python_full_version < '3.12'
networkx==3.7 ; python_full_version >= '3.12'
omegaconf==2.4.0
onnx==1.24.0
onnxruntime==1.32.0
openai==3.76.1
opencv-python-headless==5.1.0.95
openpyxl==3.1.5
owlrl==7.6.2
packaging==25.0
pandas==3.1.2
pandocfilters==1.5.1
papermill==2.7.0
parso==0.8.8
pexpect==4.9.0 ; sys_platform != 'emscripten' and sys_platform != 'win32'
pillow==13.0.0
pint==0.25.3 ; python_full_version < '3.12'
pint==0.26.2 ; python_full_version >= '3.12'
platformdirs==4.16.0
prettytable==3.19.0
prompt-toolkit==3.0.53
propcache==0.5.4 ; python_full_version == '3.12.*'
protobuf==7.37.1
psutil==7.2.2
psygnal==0.17.0
ptyprocess==0.7.0 ; sys_platform != 'emscripten' and sys_platform != 'win32'
pure-eval==0.2.4
pyarrow==26.0.1
pyclipper==1.4.0
pycparser==3.12 ; implementation_name == 'pypy'
pydantic==2.14.4
pydantic-core==2.50.5
pygments==2.21.1
pymupdf==2.2
pymupdf-layout==2.2
pymupdf4llm==2.2
pyparsing==3.3.4
pyshacl==0.40.2
pystemmer==3.1.0
python-dateutil==2.9.0.post0
python-stdnum==2.2
pyyaml==6.0.5
pyzmq==27.3.0
rapidfuzz==4.0.1
rapidocr==3.10.0
rdflib==7.6.0
referencing==0.37.0
requests==2.34.2
rpds-py==2026.9.1
ruamel-yaml==0.19.1
safetensors==0.8.0
shapely==2.2.0
six==1.17.0
sniffio==1.3.1
soupsieve==2.10 ; python_full_version < '3.11.5'
soupsieve==4.1.6 ; python_full_version >= '3.11.5'
stack-data==0.6.3
tabulate==0.10.0
tenacity==9.1.4
tornado==6.6.2
tqdm==4.70.2
traitlets==5.16.1
truststore==0.10.5 ; sys_platform != 'emscripten'
turbohtml==1.16.5
typing-extensions==4.16.0
typing-inspection==0.4.5
tzdata==2026.6 ; sys_platform == 'emscripten' or sys_platform == 'win32'
urllib3==2.8.1
wcwidth==0.9.6
widgetsnbextension==4.0.16
yarl==1.25.1 ; python_full_version == '3.12.*'
zipp==4.1.2 ; python_full_version < '3.12'
PINS
