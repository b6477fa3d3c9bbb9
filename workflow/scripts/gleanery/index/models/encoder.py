"""Run a transformer encoder with ONNX Runtime."""

import json
from pathlib import Path

import numpy as np
import onnxruntime
from tokenizers import Tokenizer, Truncation

from gleanery.index.models.bert import Bert, is_bert
from gleanery.index.models.hub import weights_in
from gleanery.model.errors import GleaneryError

MOST_TOKENS = 512


class Encoder:
    """Takes one text at a time: on a CPU that is as fast, and no result depends on a batch."""

    def __init__(self, folder: Path, threads: int) -> None:
        try:
            self._load(folder, threads)
        except Exception as error:  # Each of the libraries raises plain exceptions.
            raise GleaneryError(f"The model in {folder} cannot be loaded ({error}).") from error

    def _load(self, folder: Path, threads: int) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        usable = [file for file in weights_in(folder) if file.suffix == ".onnx" or is_bert(folder)]
        if not usable:
            raise ValueError("it has no ONNX file, and is no BERT or XLM-RoBERTa model")
        tokenizer = Tokenizer.from_file(folder / "tokenizer.json")
        positions = config.get("max_position_embeddings", MOST_TOKENS)
        tokenizer.padding, tokenizer.truncation = None, Truncation(min(MOST_TOKENS, positions - 2))
        self._tokenizer = tokenizer.compile()
        self._bert = None if usable[0].suffix == ".onnx" else Bert(usable[0], config)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        graph = self._bert.graph() if self._bert else str(usable[0])
        self._session = onnxruntime.InferenceSession(graph, options, ["CPUExecutionProvider"])

    def __call__(self, text: str, second: str | None = None) -> np.ndarray:
        """A classifier's scores, or else one row for each token."""
        encoding = self._tokenizer.encode(text if second is None else (text, second))
        tokens, types = np.array(encoding.ids, np.int64), np.array(encoding.type_ids, np.int64)
        if self._bert:
            hidden = self._session.run(None, {"embedded": self._bert.look_up(tokens, types)})[0]
            return self._bert.classify(hidden[0]) if self._bert.has_classifier else hidden
        mask = np.ones_like(tokens)
        known = {"input_ids": tokens, "token_type_ids": types, "attention_mask": mask}
        inputs = {wanted.name: known[wanted.name][None] for wanted in self._session.get_inputs()}
        return self._session.run(None, inputs)[0][0]
