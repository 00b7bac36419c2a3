"""Trains models with `yakugo train`, and checks their vocabularies in SentencePiece and their outputs in Transformers."""

import argparse
import csv
import tempfile

import sentencepiece

from common import FIXTURES, train_spm
from product import Yakugo, count_same, generate, load

PROMPTS = {"en": "<EN2JA>{en}", "zh": "<ZH2JA>{zh}", "en,zh": "<ENZH2JA>{en}<CONCAT>{zh}"}
RUNS = {
    "new": ["--size", "tiny"],
    "characters": ["--size", "tiny", "--characters"],
    "added": ["--model", FIXTURES / "tiny-marian", "--from", "en,zh", "--learning-rate", 0.003],
}
TRANSLATED = 40
LONGEST = 80


def read(path):
    with open(path, encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def texts_of(rows):
    return [text for row in rows for text in row.values() if text]


def check_vocabulary(yakugo, folder, rows, held_out):
    ours = sentencepiece.SentencePieceProcessor(model_file=str(folder / "source.spm"))
    texts = texts_of(held_out) + ["ｶﾞｷﾞ　Ａ①\tか\u3099 \U00020b9f😀"]
    same = count_same(yakugo.probe(folder, job="pieces", texts=texts), ours.encode(texts, out_type=str))
    options = {"vocab_size": len(ours), "byte_fallback": True, "character_coverage": 0.9995}
    theirs = sentencepiece.SentencePieceProcessor(model_proto=train_spm(texts_of(rows), **options))
    counts = [sum(map(len, model.encode(texts))) for model in [ours, theirs]]
    print(f"{len(ours)} pieces: {same} of {len(texts)} texts split alike;", end=" ")
    print(f"{counts[0]} tokens, and {counts[1]} with SentencePiece's own vocabulary", flush=True)
    return same == len(texts) and counts[0] < 1.03 * counts[1]


def check_outputs(yakugo, folder, held_out):
    model, tokenizer = load(folder)
    rows = [row for row in held_out if len(row["en"] + row["zh"]) < LONGEST / 2][:TRANSLATED]
    passed = True
    for sources, prompt in PROMPTS.items():
        command = ["translate", "--model", folder, "--device", "cpu", "--raw", "--beam", 1, "--from", sources]
        ours = yakugo(*command, yakugo.rows_file(rows)).split("\n")[:-1]
        same = count_same(ours, generate(model, tokenizer, [prompt.format(**row) for row in rows], 1))
        print(f"{folder.name}, {sources}: {same} of {len(rows)} identical, {len(set(ours))} distinct", flush=True)
        passed &= same == len(rows) and len(set(ours)) > 1
    return passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", help="TSV with en, zh and ja, to train on")
    parser.add_argument("held_out", help="TSV with all three in every row")
    parser.add_argument("--minutes", default="0.3", help="for each model")
    arguments = parser.parse_args()
    held_out = read(arguments.held_out)
    with tempfile.TemporaryDirectory() as scratch:
        product = Yakugo(scratch)
        results = []
        for name, options in RUNS.items():
            common = ["--device", "cpu", "--minutes", arguments.minutes, "--dev", product.rows_file(held_out[:20])]
            product("train", *options, *common, "--out", product.scratch / name, arguments.rows)
            results.append(check_outputs(product, product.scratch / name, held_out))
        results.append(check_vocabulary(product, product.scratch / "new", read(arguments.rows), held_out))
    raise SystemExit(0 if all(results) else "A trained model differs in Python.")
