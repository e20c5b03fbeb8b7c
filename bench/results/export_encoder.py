"""Exports a Hugging Face encoder to a folder that `train --encoder` takes. Reads {"name", "folder"} as JSON."""

import json
import sys
from pathlib import Path

import torch
from transformers import AutoModel, AutoTokenizer


class LastStates(torch.nn.Module):
    def __init__(self, model):
        super().__init__()
        self.model = model

    def forward(self, input_ids):
        return self.model(input_ids=input_ids).last_hidden_state


request = json.load(sys.stdin)
name, folder = request["name"], Path(request["folder"])
folder.mkdir(parents=True, exist_ok=True)

tokenizer = AutoTokenizer.from_pretrained(name)
description = json.loads(tokenizer.backend_tokenizer.to_str())
# Releases of `tokenizers` from 0.20 on write a merge as a pair, and @xenova/transformers reads the older form.
if "merges" in description["model"]:
    description["model"]["merges"] = [" ".join(pair) for pair in description["model"]["merges"]]
(folder / "tokenizer.json").write_text(json.dumps(description))

model = AutoModel.from_pretrained(name, attn_implementation="eager", add_pooling_layer=False)
axes = {0: "batch", 1: "tokens"}
torch.onnx.export(
    LastStates(model).eval(),
    (tokenizer("A sentence to trace the graph with.", return_tensors="pt")["input_ids"],),
    folder / "model.onnx",
    input_names=["input_ids"],
    output_names=["last_hidden_state"],
    dynamic_axes={"input_ids": axes, "last_hidden_state": axes},
    dynamo=False,
)

encoder = {"name": name, "width": model.config.hidden_size, "window": 512, "graph": "model.onnx"}
(folder / "encoder.json").write_text(json.dumps(encoder))
print(json.dumps(encoder))
