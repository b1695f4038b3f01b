"""An ONNX embedding model that runs in this process. Only a shop that asks for one imports its libraries."""

import json
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from deskhand.errors import SetupError

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import CompiledTokenizer

USUAL_MODEL = "ibm-granite/granite-embedding-97m-multilingual-r2"

_LIBRARIES = ("onnxruntime", "tokenizers", "huggingface_hub")
_GRAPHS = ("onnx/model.onnx", "model.onnx")
_TOKENIZER = "tokenizer.json"
_LENGTH = "sentence_bert_config.json"
_POOLING = "1_Pooling/config.json"
_PROMPTS = "config_sentence_transformers.json"
_MOST_TOKENS = 256


class UnusableModel(Exception):
    """Its message is for the log, and holds nobody's text."""


@dataclass(frozen=True)
class _Loaded:
    session: "InferenceSession"
    tokenizer: "CompiledTokenizer"
    takes_first_token: bool  # as the text's vector, and not the mean of all
    prompts: dict[str, str]  # which some models expect before a query or a document


class LocalModel:
    def __init__(self, name: str) -> None:
        """`name` is a folder, or a repository on Hugging Face, laid out as Sentence Transformers saves it."""
        if not all(map(find_spec, _LIBRARIES)):
            raise SetupError(
                "DESKHAND_LOCAL_EMBEDDINGS needs the extra `embeddings`. In Deskhand's folder, run: "
                "pip install '.[embeddings]'"
            )
        self._name = name
        self._loading = threading.Lock()
        self._loaded: _Loaded | None = None

    def _load(self) -> _Loaded:
        """The first call may download it."""
        with self._loading:
            if self._loaded is None:
                try:
                    self._loaded = _read(_folder_of(self._name))
                except Exception as error:  # three libraries, each with errors of its own
                    raise UnusableModel(f"{self._name} could not be loaded: {error}") from error
            return self._loaded

    def embed(self, texts: Sequence[str], *, is_query: bool) -> NDArray[np.float32]:
        model = self._load()
        prompt = model.prompts.get("query" if is_query else "document", "")
        # One at a time: on a CPU a batch gains little, and its padding costs.
        return np.array([_vector(model, prompt + text) for text in texts], np.float32)


def _folder_of(name: str) -> Path:
    from huggingface_hub import snapshot_download

    if (folder := Path(name).expanduser()).is_dir() or folder.is_absolute():
        return folder
    return Path(snapshot_download(name, allow_patterns=[*_GRAPHS, _TOKENIZER, _LENGTH, _POOLING, _PROMPTS]))


def _read(folder: Path) -> _Loaded:
    # ONNX Runtime reports its use to its makers, unless this is set before it is imported.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime
    from tokenizers import Tokenizer, Truncation

    graph = next((folder / name for name in _GRAPHS if (folder / name).is_file()), None)
    if not (graph and (folder / _TOKENIZER).is_file()):
        raise FileNotFoundError(f"it needs {_TOKENIZER}, and {' or '.join(_GRAPHS)}")
    tokenizer = Tokenizer.from_file(str(folder / _TOKENIZER))
    longest = _config(folder / _LENGTH).get("max_seq_length") or _MOST_TOKENS
    tokenizer.truncation, tokenizer.padding = Truncation(min(longest, _MOST_TOKENS)), None
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # the other cores are for the chat
    return _Loaded(
        onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"]),
        tokenizer.compile(),
        bool(_config(folder / _POOLING).get("pooling_mode_cls_token")),
        _config(folder / _PROMPTS).get("prompts") or {},
    )


def _config(path: Path) -> dict[str, Any]:
    return dict(json.loads(path.read_bytes())) if path.is_file() else {}


def _vector(model: _Loaded, text: str) -> NDArray[np.float32]:
    tokens = model.tokenizer.encode(text)
    known = {
        "input_ids": tokens.ids,
        "attention_mask": tokens.attention_mask,
        "token_type_ids": tokens.type_ids,
    }
    given = {each.name: np.array([known[each.name]], np.int64) for each in model.session.get_inputs()}
    by_token = model.session.run(None, given)[0][0]
    vector: NDArray[np.float32] = by_token[0] if model.takes_first_token else by_token.mean(axis=0)
    return vector
