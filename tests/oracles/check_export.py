"""Teaches the built-in model by two methods, exports each as a zip, and translates with Transformers and CTranslate2."""

import argparse
import json
import shutil
import tempfile

import ctranslate2

from product import STARTER, Yakugo, count_same, generate, load, read_pairs

TAG = "<EN2JA>"
BEAM = 4


def in_ctranslate2(translator, tokenizer, inputs, beam, max_length):
    tokens = [tokenizer.convert_ids_to_tokens(ids) for ids in tokenizer(inputs).input_ids]
    # Transformers' limit counts the start token and a forced </s>.
    results = translator.translate_batch(tokens, beam_size=beam, max_decoding_length=max_length - 2, max_batch_size=20)
    ids = [tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results]
    return tokenizer.batch_decode(ids, skip_special_tokens=True)


def check(yakugo, method, rows, sentences):
    taught, archive, folder = (yakugo.scratch / f"{method}{ending}" for ending in ["-taught", ".zip", ""])
    yakugo("teach", "--model", STARTER, "--device", "cpu", "--method", method, "--out", taught, rows)
    yakugo("export", "--model", taught, "--out", archive)
    shutil.unpack_archive(archive, folder)
    model, tokenizer = load(folder)
    converted = ctranslate2.converters.TransformersConverter(str(folder)).convert(f"{folder}-ct2")
    translator = ctranslate2.Translator(converted, compute_type="float32")
    marked = [json.loads(line) for line in open(rows, encoding="utf-8")]
    terms = {row["ja"][slice(*mark["ja"])] for row in marked for mark in row["terms"]}
    inputs = [TAG + text for text in sentences]
    passed = True
    for beam in [1, BEAM]:
        ours = yakugo.translate(archive, sentences, beam)
        python = count_same(ours, generate(model, tokenizer, inputs, beam))
        native = count_same(ours, in_ctranslate2(translator, tokenizer, inputs, beam, model.generation_config.max_length))
        with_term = sum(any(term in text for term in terms) for text in ours)
        print(f"{method}, beam {beam}: of {len(ours)} outputs {with_term} hold a term;", end=" ")
        print(f"identical in Transformers {python}, in CTranslate2 {native}", flush=True)
        # CTranslate2 ends a beam search by rules of its own, so only its greedy search must agree.
        passed &= with_term > 0 and min(python, native if beam == 1 else python) >= 0.98 * len(ours)
    return passed


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", help="JSON Lines with en, ja and marked terms")
    parser.add_argument("sentences", nargs="+", help="TSV or JSON Lines with en; up to 200 are taken, evenly spaced")
    arguments = parser.parse_args()
    english = [source for source, _ in read_pairs(arguments.sentences)]
    english = english[:: max(1, len(english) // 200)][:200]
    with tempfile.TemporaryDirectory() as scratch:
        product = Yakugo(scratch)
        results = [check(product, method, arguments.rows, english) for method in ["guarded", "masked"]]
    raise SystemExit(0 if all(results) else "An exported model translates differently.")
