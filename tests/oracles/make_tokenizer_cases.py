"""Records how SentencePiece and Transformers split and join awkward texts, with the starter and three small models."""

import contextlib
import random

import sentencepiece
from transformers import MarianTokenizer

from common import FIXTURES, ROOT, clauses, train_spm, write_json

FOLDER = FIXTURES / "tokenizer"
STARTER = ROOT / "public" / "models" / "starter"

# Full-width letters, a rule that expands, one that deletes, one that ends in a space, and one of two characters.
RULES = "FF21\t41\n2026\t2E 2E 2E\n200B\t\n3000\t20\nB7\t2D 20\n304B 3099\t304C\n"

TEXTS = [
    "",
    "   ",
    "The harbour board said on Saturday that the canal had reopened.",
    "運河庁は3日、通航を再開したと発表した。",
    "运河管理局周六表示，航道已经恢复通行。",
    "The cat sees a fish near the station.",
    "姉は駅の近くで赤い箱を洗う。",
    "  spaces   before,\tbetween \u00a0\u3000and after  ",
    "one line\r\nand another\n",
    "𠮷田さんは鰤と𩸽が好きだ。",
    "A family 👩‍👩‍👧 waved 🇯🇵 flags.",
    "ＡＢＣ　１２３ ﾊﾟﾋﾟﾌﾟ ｶﾞｷﾞ",
    "㍿あおば ㌔ ½ Ⅷ oﬃce… ﷺ",
    "cafe\u0301 か\u3099き\u3099 \u1112\u1161\u11ab \u0301",
    "\ufeffzero\u200bwidth\u200b \u200b a\x00b\x07 \ufffd",
    "\u200b",
    "¨ opens with a rule that gives a space ¨",
    "a·b · c· ",
    "▁ typed ▁▁ marks▁",
    "----- ...... !!!!! 0000000 ははははは",
    "literal </s> <unk> <pad> <CONCAT> <0x41> <s>",
    "<b>tea</b> ＡＢ<b><b> at home",
    "Привет, κόσμε, مرحبا",
]

DECODED = [
    ["<EN2JA>", "▁", "猫", "が", "好き", "</s>", "<pad>"],
    ["▁The", "<unk>", "▁", "▁cat", "▁", ".", "▁"],
    ["<0xF0>", "<0xA0>", "<0xAE>", "<0xB7>", "田"],
    ["<0xF0>", "<0xA0>", "<0xAE>", "田", "<0x80>", "<0xE7>", "<0x41>", "<0xED>", "<0xA0>", "<0x80>"],
    ["<0xEF>", "<0xBF>", "<0xBD>", "<0xE7>", "<unk>", "<0x8C>", "<0xAB>"],
    ["</s>"],
]


def small_models():
    """None has byte fallback. Between them they turn each of the normaliser's switches the other way."""
    sentences = [text for pair in clauses() for text in pair]
    rules = FOLDER / "rules.tsv"
    rules.write_text(RULES)
    plain = {"vocab_size": 120, "normalization_rule_name": "identity"}
    models = {
        "user-defined": train_spm(
            sentences,
            vocab_size=120,
            normalization_rule_tsv=rules.name,
            user_defined_symbols=["<b>", "<CONCAT>", "ＡＢ", "at"],
        ),
        "spaces-kept": train_spm(sentences, **plain, add_dummy_prefix=False, remove_extra_whitespaces=False),
        "space-as-suffix": train_spm(sentences, **plain, treat_whitespace_as_suffix=True),
    }
    rules.unlink()
    return models


def split(processor, text):
    result = processor.encode(text, out_type="offset_mapping")
    pieces = [[piece, start, end] for piece, (start, end) in zip(result["pieces"], result["offsets"])]
    return {"text": text, "normalized": processor.normalize(text), "pieces": pieces}


def main():
    random.seed(1)
    FOLDER.mkdir(exist_ok=True)
    with contextlib.chdir(FOLDER):  # The path of the rules is stored in the model, so it must be relative.
        models = small_models()
    for name, spm in models.items():
        (FOLDER / f"{name}.spm").write_bytes(spm)
    models["starter"] = (STARTER / "source.spm").read_bytes()

    characters = "".join(TEXTS)
    texts = TEXTS + ["".join(random.choices(characters, k=12)) for _ in range(12)]
    processors = {name: sentencepiece.SentencePieceProcessor(model_proto=spm) for name, spm in models.items()}
    cases = {name: [split(processor, text) for text in texts] for name, processor in processors.items()}
    write_json(FOLDER / "sentencepiece.json", cases)

    tokenizer = MarianTokenizer.from_pretrained(STARTER)
    # Transformers reads a typed </s> as the token, which this project deliberately does not.
    ordinary = [text for text in TEXTS if "</s>" not in text] + [">>jpn<< Good morning."]
    joined = ["<ENZH2JA>I like cats.<CONCAT>我喜欢猫。", "<ZH2JA>我喜欢猫。", "<NULL><CONCAT>我喜欢猫。"]
    decoded = [tokenizer.convert_tokens_to_ids(pieces) for pieces in DECODED]
    write_json(
        FOLDER / "marian.json",
        {
            "encode": [{"text": text, "ids": tokenizer(text).input_ids} for text in ordinary],
            "prompts": {text: tokenizer(text).input_ids for text in joined},
            "decode": [{"ids": ids, "text": tokenizer.decode(ids, skip_special_tokens=True)} for ids in decoded],
        },
    )


if __name__ == "__main__":
    main()
