"""Compares ids, logits and outputs with Transformers', on a full-size random model in each file format."""

import argparse
import shutil
import tempfile

import numpy
import torch

import make_full_size
from product import Yakugo, count_same, generate, load, read_pairs

FORMATS = {
    "legacy-f32": dict(container="legacy"),
    "zip-f16": dict(container="zip", half=True),
    "safetensors-f32": dict(container="safetensors"),
    "safetensors-f16-separate": dict(container="safetensors", half=True, separate=True),
}
PAIRS, SCORED, TRANSLATED, BEAM = 2000, 8, 100, 4


def logit_error(model, sources, targets, ours):
    start = model.config.decoder_start_token_id
    with torch.no_grad():
        theirs = [
            model(input_ids=torch.tensor([source]), decoder_input_ids=torch.tensor([[start, *target[:-1]]])).logits
            for source, target in zip(sources, targets)
        ]
    return numpy.abs(torch.cat([logits.flatten() for logits in theirs]).numpy() - ours).max()


def check(yakugo, name, pairs, max_length):
    folder, logits_path = yakugo.scratch / name, yakugo.scratch / "logits"
    make_full_size.save(folder, max_length=max_length, **FORMATS[name])
    reference = folder
    if name.startswith("legacy"):
        # Transformers no longer reads this container, so it gets the same seeded weights in the newer one.
        reference = yakugo.scratch / "twin"
        make_full_size.save(reference, max_length=max_length, **{**FORMATS[name], "container": "zip"})
    model, tokenizer = load(reference)
    english, japanese = map(list, zip(*pairs))
    ours = yakugo.probe(folder, job="forward", pairs=pairs, scored=SCORED, logitsPath=logits_path)
    sources, targets = tokenizer(english).input_ids, tokenizer(text_target=japanese).input_ids
    same_ids = count_same(zip(ours["sources"], ours["targets"]), zip(sources, targets))
    error = logit_error(model, sources[:SCORED], targets[:SCORED], numpy.fromfile(logits_path, numpy.float32))
    print(f"{name}: ids equal on {same_ids} of {len(pairs)} pairs; largest logit error {error:.1e}", flush=True)
    same = 0
    for beam, sentences in [(1, english[:TRANSLATED]), (BEAM, english[TRANSLATED : 2 * TRANSLATED])]:
        theirs = generate(model, tokenizer, sentences, beam)
        count = count_same(yakugo.translate(folder, sentences, beam), theirs)
        print(f"{name}: beam {beam}: {count} of {TRANSLATED} identical; {len(set(theirs))} distinct outputs", flush=True)
        same += count
    shutil.rmtree(folder)
    return same_ids == len(pairs) and error < 1e-3 and same >= 0.98 * 2 * TRANSLATED


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", help="TSV or JSON Lines with en and ja")
    parser.add_argument("--format", action="append", choices=FORMATS, help="default: all")
    parser.add_argument("--max-length", type=int, default=16, help="a random model never ends a sentence itself")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        product, text = Yakugo(scratch), read_pairs(arguments.files)[:PAIRS]
        passed = [check(product, name, text, arguments.max_length) for name in arguments.format or FORMATS]
    raise SystemExit(0 if all(passed) else "Yakugo and Transformers differ.")
