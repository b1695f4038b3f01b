import json
import subprocess
import sys

import numpy as np
import onnx
import pytest
from onnx import TensorProto, helper, numpy_helper

from deskhand.errors import SetupError
from deskhand.knowledge import local_model
from deskhand.knowledge.local_model import LocalModel

# Each word's vector. The two for a pet lie together.
WORDS = {"?": [0, 1, 0], "dog": [9, 0, 0], "puppy": [9, 0, 0], "query": [0, 0, 4]}


@pytest.fixture
def folder(tmp_path):
    """A model that only looks each token up."""
    graph = helper.make_graph(
        [helper.make_node("Gather", ["table", "input_ids"], ["vectors"])],
        "look-up",
        [
            helper.make_tensor_value_info(n, TensorProto.INT64, [1, "n"])
            for n in ("input_ids", "attention_mask")
        ],
        [helper.make_tensor_value_info("vectors", TensorProto.FLOAT, [1, "n", 3])],
        [numpy_helper.from_array(np.array(list(WORDS.values()), np.float32), "table")],
    )
    (model := tmp_path / "model").mkdir()
    opsets = [helper.make_opsetid("", 17)]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), model / "model.onnx")
    tokens = {"type": "WordLevel", "vocab": {word: n for n, word in enumerate(WORDS)}, "unk_token": "?"}
    tokenizer = {
        "version": "1.0",
        "added_tokens": [],
        "pre_tokenizer": {"type": "Whitespace"},
        "model": tokens,
    }
    (model / "tokenizer.json").write_text(json.dumps(tokenizer))
    return model


def test_a_model_is_pooled_and_prompted_as_its_files_say(folder):
    assert LocalModel(str(folder)).embed(["dog park"], is_query=True).tolist() == [[4.5, 0.5, 0]]

    (folder / "1_Pooling").mkdir()
    (folder / "1_Pooling/config.json").write_text('{"pooling_mode_cls_token": true}')
    (folder / "config_sentence_transformers.json").write_text('{"prompts": {"query": "query "}}')
    model = LocalModel(str(folder))

    assert model.embed(["dog park"], is_query=False).tolist() == [WORDS["dog"]]
    assert model.embed(["dog park"], is_query=True).tolist() == [WORDS["query"]]


def test_a_local_model_finds_by_meaning_with_no_endpoint(folder, open_site):
    site = open_site(local_embeddings=True, embedding_model=str(folder))
    for title in ["Bringing a dog", *(f"Topic {letter}" for letter in "abcdefghijklmn")]:
        site.call(site.desk.articles.add, title, "Welcome.")

    assert site.call(site.desk.articles.embedded)
    [hit] = site.call(site.desk.articles.search, "my puppy", 1)
    assert (hit.title, hit.fits) == ("Bringing a dog", True)


def test_a_folder_with_no_model_leaves_search_by_words_and_says_why(folder, open_site, caplog):
    (folder / "model.onnx").unlink()
    site = open_site(local_embeddings=True, embedding_model=str(folder))
    site.call(site.desk.articles.add, "Bringing a dog", "Welcome.")

    page = site.signed_in().get("/staff/articles?q=dog").text

    assert "Would be offered" in page
    assert "by their words alone" in page
    assert not site.call(site.desk.articles.embedded)
    assert "it needs tokenizer.json, and onnx/model.onnx or model.onnx" in caplog.text


def test_a_plain_install_imports_none_of_the_extra_and_is_told_how_to_get_it(monkeypatch):
    script = "import sys, deskhand.knowledge.local_model; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert not {"onnxruntime", "tokenizers", "huggingface_hub"} & set(imported.stdout.split())

    monkeypatch.setattr(local_model, "find_spec", lambda name: None)
    with pytest.raises(SetupError, match=r"pip install '\.\[embeddings\]'"):
        LocalModel("any")
