"""An embedding model that needs no download: a real BERT, tiny, with random weights.

Its one layer changes almost nothing, so texts are alike if they share words. It knows no meaning;
tests of that are marked `system` and use a published model.
"""

import json
import re
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

ROOT = Path(__file__).parents[1]
TEXTS = [*ROOT.glob("tests/index/*.py"), *ROOT.glob("config/corpora/example/sources/*.typ")]
WIDTH = 128
POSITIONS = 514


def write_model(folder):
    # Short words stay unknown, and so count for nothing.
    text = " ".join(path.read_text("utf-8").lower() for path in TEXTS)
    words = {*re.findall(r"\w{4,}", text), *map(str, range(100))}
    vocabulary = {word: n for n, word in enumerate(["[UNK]", "[CLS]", *sorted(words)])}
    config = {
        "model_type": "bert",
        "hidden_act": "gelu",
        "hidden_size": WIDTH,
        "num_hidden_layers": 1,
        "num_attention_heads": 2,
        "max_position_embeddings": POSITIONS,
        "type_vocab_size": 1,
        "layer_norm_eps": 1.0,
    }
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "config.json").write_text(json.dumps(config))
    (folder / "tokenizer.json").write_text(json.dumps(_tokenizer(vocabulary)))
    save_file(_weights(len(vocabulary)), folder / "model.safetensors")
    return folder


def _tokenizer(vocabulary):
    start, text = {"SpecialToken": {"id": "[CLS]", "type_id": 0}}, {"id": "A", "type_id": 0}
    return {
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {"type": "Lowercase"},
        "pre_tokenizer": {"type": "Whitespace"},
        "post_processor": {
            "type": "TemplateProcessing",
            "single": [start, {"Sequence": text}],
            "pair": [start, {"Sequence": text}, {"Sequence": text | {"id": "B"}}],
            "special_tokens": {"[CLS]": {"id": "[CLS]", "ids": [1], "tokens": ["[CLS]"]}},
        },
        "model": {
            "type": "WordPiece",
            "vocab": vocabulary,
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": 100,
        },
    }


def _weights(words):
    random = np.random.default_rng(0)
    of_words = random.normal(size=(words, WIDTH))
    of_words[:2] *= 0.01
    weights = {
        "embeddings.word_embeddings.weight": of_words,
        "embeddings.position_embeddings.weight": np.zeros((POSITIONS, WIDTH)),
        "embeddings.token_type_embeddings.weight": np.zeros((1, WIDTH)),
    }
    layer = "encoder.layer.0"
    for name in ("embeddings", f"{layer}.attention.output", f"{layer}.output"):
        weights[f"{name}.LayerNorm.weight"] = np.ones(WIDTH)
        weights[f"{name}.LayerNorm.bias"] = np.zeros(WIDTH)
    attention = (f"attention.self.{part}" for part in ("query", "key", "value"))
    for name in (*attention, "attention.output.dense", "intermediate.dense", "output.dense"):
        weights[f"{layer}.{name}.weight"] = random.normal(scale=0.01, size=(WIDTH, WIDTH))
        weights[f"{layer}.{name}.bias"] = np.zeros(WIDTH)
    return {name: array.astype(np.float32) for name, array in weights.items()}
