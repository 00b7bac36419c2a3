"""What the fixture makers share: where fixtures go, a small model-written corpus, and SentencePiece training."""

import io
import json
from pathlib import Path

import sentencepiece

ROOT = Path(__file__).resolve().parents[2]
FIXTURES = ROOT / "tests" / "fixtures"

SUBJECTS = [("The cat", "猫"), ("A dog", "犬"), ("My sister", "姉"), ("The teacher", "先生"), ("Our friend", "友だち")]
VERBS = [("sees", "見る"), ("buys", "買う"), ("washes", "洗う"), ("draws", "かく"), ("looks for", "さがす")]
OBJECTS = [("a fish", "魚"), ("the red box", "赤い箱"), ("an old map", "古い地図"), ("tea", "お茶"), ("a piano", "ピアノ")]
PLACES = [("", ""), (" at home", "家で"), (" in the park", "公園で"), (" near the station", "駅の近くで")]


def clauses():
    """Every English-Japanese pair of the toy grammar, without final punctuation."""
    return [
        (f"{subject} {verb} {thing}{place}", f"{subject_ja}は{place_ja}{thing_ja}を{verb_ja}")
        for subject, subject_ja in SUBJECTS
        for verb, verb_ja in VERBS
        for thing, thing_ja in OBJECTS
        for place, place_ja in PLACES
    ]


def train_spm(sentences, **options):
    """The bytes of a unigram model."""
    model = io.BytesIO()
    sentencepiece.SentencePieceTrainer.train(
        sentence_iterator=iter(sentences),
        model_writer=model,
        hard_vocab_limit=False,
        num_threads=1,
        minloglevel=2,
        **{"character_coverage": 1.0, **options},
    )
    return model.getvalue()


def write_json(path, fields):
    """Writes an object with one line for each item of its lists, so that a diff shows which case changed."""

    def dump(value):
        return json.dumps(value, ensure_ascii=False)

    def block(value):
        if not isinstance(value, list):
            return dump(value)
        return "[\n" + ",\n".join(f"    {dump(item)}" for item in value) + "\n  ]"

    path.parent.mkdir(parents=True, exist_ok=True)
    body = ",\n".join(f"  {dump(key)}: {block(value)}" for key, value in fields.items())
    path.write_text("{\n" + body + "\n}\n", encoding="utf-8")
