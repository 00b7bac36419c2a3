"""Records sacreBLEU's tokens, scores, confidence intervals and paired test for small model-written corpora."""

import random

from sacrebleu.metrics import BLEU, CHRF
from sacrebleu.significance import PairedTest

from common import FIXTURES, clauses, write_json

TOKENIZERS = {"en": "13a", "ja": "char", "zh": "zh"}

AWKWARD = [
    "It cost $1,250.50 in 2019-20, didn't it? (Yes...) A.B. well-known 3.",
    "&quot;R&amp;D&quot; &amp;lt; a/b [c] {d} x_y ~z <skipped> hy-\nphen\nline -\n",
    " .5 and 5. \u00a0no\u3000break\x1fhere\x85 \ufeffmark ",
    "“你好”，他说——共3.5亿元…（ＡＢＣ）𠮷𠮷野家 ☀ ①",
    "😀.😀,😀 カタカナ・ひらがな。",
    "",
]

# Name, language, then hypothesis and reference in turn.
CORPORA = [
    ("English", "en", [
        ("The ferry leaves at 7.30, weather permitting.", "Weather permitting, the ferry leaves at 7.30."),
        ("She did not sign the the the contract.", "She didn't sign the contract."),
        ("", "Nobody answered."),
        ("Prices rose by 4% in 2021-22 (a record).", "Prices went up 4% in 2021-22, a record."),
    ]),
    ("Japanese", "ja", [
        ("運河は土曜日に再開した。", "運河は土曜日に通航を再開した。"),
        ("𠮷田さんは 魚が好きです。", "𠮷田さんは魚が好きだ。"),
        ("はい、そうだと思います。", "はい。"),
    ]),
    ("Chinese", "zh", [
        ("运河在周六重新开放了。", "运河于周六重新开放。"),
        ("他买了3.5公斤“Fuji”苹果。", "他买了3.5公斤的“Fuji”苹果……"),
    ]),
    ("no shared 3-gram", "en", [("the red door was open today", "the red gate is open now")]),
    ("too short for 4-grams", "en", [("good night", "good night")]),
    ("nothing shared", "en", [("xyz xyz xyz xyz", "a b c d")]),
    ("empty output", "ja", [("", "何もない。")]),
    ("identical", "en", [("All four words match.", "All four words match.")]),
]  # fmt: skip


def metrics_of(language):
    return {"bleu": BLEU(tokenize=TOKENIZERS[language]), "chrf": CHRF()}


def score_case(name, language, pairs):
    hypotheses, references = map(list, zip(*pairs))
    scores = {key: metric.corpus_score(hypotheses, [references]).score for key, metric in metrics_of(language).items()}
    return {"name": name, "language": language, "hypotheses": hypotheses, "references": references, **scores}


def paired_case():
    """Two systems that drop words at nearly the same rate, so that the p-values are far from both 0 and 1."""
    references = [english for english, _ in random.sample(clauses(), 60)]
    hypotheses, baseline = (
        [" ".join(word for word in line.split() if random.random() > rate) for line in references]
        for rate in [0.15, 0.2]
    )
    systems = [("baseline", baseline), ("system", hypotheses)]
    _, results = PairedTest(systems, metrics_of("en"), [references], test_type="bs", n_samples=10000)()
    expected = {
        key: {"score": system.score, "halfWidth": float(system.ci), "baseline": base.score, "p": system.p_value}
        for key, (base, system) in [("bleu", results["BLEU"]), ("chrf", results["chrF2"])]
    }
    return {"hypotheses": hypotheses, "baseline": baseline, "references": references, **expected}


def main():
    random.seed(1)
    tokens = [
        {"text": text, "tokenization": name, "tokens": BLEU(tokenize=name).tokenizer(text.rstrip()).split()}
        for name in TOKENIZERS.values()
        for text in AWKWARD
    ]
    corpora = [score_case(*corpus) for corpus in CORPORA]
    write_json(FIXTURES / "scores.json", {"tokens": tokens, "corpora": corpora, "paired": paired_case()})


if __name__ == "__main__":
    main()
