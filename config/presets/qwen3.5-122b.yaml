# The weights take about 125 GB, so the server spreads them over four cards.
models:
  text: &qwen
    provider: vllm
    model: Qwen/Qwen3.5-122B-A10B-FP8
    gpus: 4
    concurrency: 128
    arguments:
      - --max-model-len=32768
      - --enable-prefix-caching
      - --reasoning-parser=qwen3
      # The default needs a CUDA toolkit.
      - --gdn-prefill-backend=triton
      # Qwen3.5 may otherwise write spaces until it is cut off.
      - '--structured-outputs-config={"backend": "xgrammar", "disable_any_whitespace": true}'
    options: {chat_template_kwargs: {enable_thinking: false}}
  vision: *qwen
  embedding:
    provider: transformers
    model: Qwen/Qwen3-VL-Embedding-8B
    gpus: 1
