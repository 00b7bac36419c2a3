"""Runs Yakugo and Transformers side by side, for the checks."""

import json
import subprocess
from pathlib import Path

import torch
from transformers import MarianMTModel, MarianTokenizer

from common import ROOT

STARTER = ROOT / "public/models/starter"
BATCH = 20


def run(*command, stdin=None):
    return subprocess.run(list(map(str, command)), input=stdin, stdout=subprocess.PIPE, text=True, check=True).stdout


class Yakugo:
    """Built afresh into `scratch`, so that a check never runs an old build."""

    def __init__(self, scratch):
        self.scratch = Path(scratch)
        options = ["--ssr", "--logLevel", "error", "--config", "tests/oracles/vite.config.ts", "--outDir", self.scratch / "cli"]
        subprocess.run(["npx", "vite", "build", *options], cwd=ROOT, check=True)
        (self.scratch / "cli/package.json").write_text('{"type": "module"}')

    def __call__(self, *arguments):
        return run("node", self.scratch / "cli/yakugo.js", *arguments)

    def probe(self, model, **request):
        return json.loads(run("node", self.scratch / "cli/probe.js", model, stdin=json.dumps(request, default=str)))

    def rows_file(self, rows):
        path = self.scratch / "rows.jsonl"
        path.write_text("".join(json.dumps(row) + "\n" for row in rows))
        return path

    def translate(self, model, sentences, beam):
        rows = self.rows_file({"en": text} for text in sentences)
        return self("translate", "--model", model, "--device", "cpu", "--raw", "--beam", beam, rows).split("\n")[:-1]


def read_pairs(paths):
    """English and Japanese, from JSON Lines or from TSV with a header."""
    rows = []
    for path in paths:
        lines = Path(path).read_text(encoding="utf-8").split("\n")[:-1]
        if str(path).endswith(".jsonl"):
            rows += map(json.loads, lines)
        else:
            rows += (dict(zip(lines[0].split("\t"), line.split("\t"))) for line in lines[1:])
    return [(row["en"], row.get("ja", "")) for row in rows if row.get("en")]


def load(folder):
    """In float32 whatever the file holds, which is how Yakugo computes."""
    model, loading = MarianMTModel.from_pretrained(folder, dtype=torch.float32, output_loading_info=True)
    assert not loading["missing_keys"] and not loading["unexpected_keys"], loading
    return model, MarianTokenizer.from_pretrained(folder)


def generate(model, tokenizer, inputs, beam):
    outputs = []
    for start in range(0, len(inputs), BATCH):
        ids = model.generate(**tokenizer(inputs[start : start + BATCH], padding=True, return_tensors="pt"), num_beams=beam)
        # With separate vocabularies, Transformers skips the source's <pad> and would print the target's.
        unpadded = [row[row != model.config.pad_token_id].tolist() for row in ids]
        outputs += tokenizer.batch_decode(unpadded, skip_special_tokens=True)
    return outputs


def count_same(ours, theirs):
    return sum(a == b for a, b in zip(ours, theirs, strict=True))
