"""`python tiny_embedding_model.py FOLDER`: Qwen3-VL's architecture, with few and random weights."""

import sys

import torch
import transformers
from tokenizers.pre_tokenizers import ByteLevel

SPECIAL = [
    "endoftext",
    "im_start",
    "im_end",
    "vision_start",
    "vision_end",
    "image_pad",
    "video_pad",
]
TEMPLATE = (
    "{% for message in messages %}<|im_start|>{{ message.role }}\n"
    "{% for part in message.content %}{% if part.type == 'image' %}"
    "<|vision_start|><|image_pad|><|vision_end|>{% else %}{{ part.text }}{% endif %}{% endfor %}"
    "<|im_end|>\n{% endfor %}{% if add_generation_prompt %}<|im_start|>assistant\n{% endif %}"
)


def write_model(folder):
    marks = [f"<|{name}|>" for name in SPECIAL]
    vocabulary = {token: n for n, token in enumerate([*marks, *sorted(ByteLevel.alphabet())])}
    tokenizer = transformers.Qwen2Tokenizer(vocab=vocabulary, merges=[], extra_special_tokens=marks)
    images = transformers.Qwen2VLImageProcessor(patch_size=16)
    videos = transformers.Qwen3VLVideoProcessor()
    transformers.Qwen3VLProcessor(images, tokenizer, videos, TEMPLATE).save_pretrained(folder)
    small = {"hidden_size": 32, "intermediate_size": 64}
    rope = {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [4, 2, 2]}
    text = {"num_hidden_layers": 2, "num_attention_heads": 2, "num_key_value_heads": 2}
    text |= {"vocab_size": len(vocabulary), "head_dim": 16, "rope_parameters": rope}
    vision = {"depth": 2, "num_heads": 2, "out_hidden_size": 32, "deepstack_visual_indexes": [0]}
    config = transformers.Qwen3VLConfig(
        text_config=small | text | {"initializer_range": 0.3},
        vision_config=small | vision,
        vision_start_token_id=SPECIAL.index("vision_start"),
        vision_end_token_id=SPECIAL.index("vision_end"),
        image_token_id=SPECIAL.index("image_pad"),
        video_token_id=SPECIAL.index("video_pad"),
    )
    torch.manual_seed(0)
    transformers.Qwen3VLForConditionalGeneration(config).save_pretrained(folder)


if __name__ == "__main__":
    write_model(sys.argv[1])
