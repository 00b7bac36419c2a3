"""Makes a tiny Marian folder, and what Transformers computes with it: logits, attention, gradients, losses, outputs."""

import json
import random
import re
import tempfile
from pathlib import Path

import sentencepiece
import torch
from safetensors.torch import save_file
from transformers import GenerationConfig, MarianConfig, MarianMTModel, MarianTokenizer

from common import FIXTURES, clauses, train_spm, write_json

FOLDER = FIXTURES / "tiny-marian"
EXPECTED = FIXTURES / "tiny-marian-expected"
EOS = 0
MAX_LENGTH = 20
# Enough to learn where sentences end, and too few to be sure of their words, so that beam and greedy search differ.
TRAINING_STEPS = 110

# Source, target, and the half-open range of target tokens that have weight 1.
EXAMPLES = [
    ("A dog sees tea.", "犬はお茶を見る。", (0, None)),
    ("My sister washes the red box near the station.", "姉は駅の近くで赤い箱を洗う。", (4, 8)),
    ("The cat buys a fish, and our friend draws an old map.", "猫は魚を買う、そして友だちは古い地図をかく。", (-5, None)),
    ("a piano", "ピアノ", (1, 2)),
]

SENTENCES = [
    "The cat sees a fish.",
    "A dog buys tea at home.",
    "My sister washes the red box in the park.",
    "The teacher looks for an old map near the station.",
    "Our friend draws a piano.",
    "tea",
    "the red box",
    "The cat buys tea, and a dog sees a fish.",
    "Our friend looks for an old map near the station, and the teacher washes the red box in the park.",
    "My sister draws a piano near the station, and our friend buys the red box near the station.",
    "The station washes a teacher.",
    "Zebras juggle 42 quilts!",
]


def make_pairs():
    single = clauses()
    joined = [
        (f"{first}, and {second[0].lower()}{second[1:]}", f"{first_ja}、そして{second_ja}")
        for (first, first_ja), (second, second_ja) in zip(single[::2], random.sample(single, len(single)))
    ]
    return [(f"{english}.", f"{japanese}。") for english, japanese in single + joined]


def make_tokenizer(pairs):
    # Words go in alone, or Japanese clauses would become pieces and crowd out the English. The trainer only proposes
    # a piece that it sees in several different words, hence the endings.
    words = [word for pair in pairs for word in re.findall("[はをで、。]|[^はをで、。., ]+", " ".join(pair))]
    spm = train_spm([word + ending for word in words for ending in ["", ".", ","]], vocab_size=150)
    processor = sentencepiece.SentencePieceProcessor(model_proto=spm)
    # Sorted, so that an encoder which uses SentencePiece's own ids fails. Its first three are <unk>, <s> and </s>.
    pieces = sorted(processor.id_to_piece(index) for index in range(3, len(processor)))
    vocabulary = {piece: index for index, piece in enumerate(["</s>", "<unk>", *pieces, "<pad>"])}
    with tempfile.TemporaryDirectory() as scratch:
        spm_path, vocabulary_path = Path(scratch, "joint.spm"), Path(scratch, "vocab.json")
        spm_path.write_bytes(spm)
        vocabulary_path.write_text(json.dumps(vocabulary))
        tokenizer = MarianTokenizer(str(spm_path), str(spm_path), str(vocabulary_path), model_max_length=64)
        tokenizer.save_pretrained(FOLDER)
    return tokenizer


def make_model(size):
    pad = size - 1
    ids = dict(pad_token_id=pad, decoder_start_token_id=pad, eos_token_id=EOS, forced_eos_token_id=EOS)
    config = MarianConfig(
        vocab_size=size,
        d_model=24,
        encoder_layers=2,
        decoder_layers=2,
        encoder_attention_heads=3,
        decoder_attention_heads=3,
        encoder_ffn_dim=40,
        decoder_ffn_dim=40,
        activation_function="swish",
        scale_embedding=True,
        dropout=0.0,
        max_position_embeddings=64,
        init_std=0.12,
        **ids,
    )
    model = MarianMTModel(config)
    model.generation_config = GenerationConfig(
        bad_words_ids=[[pad]], renormalize_logits=True, max_length=MAX_LENGTH, **ids
    )
    # Zero biases and unit gains would hide an implementation that leaves them out.
    with torch.no_grad():
        for tensor in [model.final_logits_bias, *(p for p in model.parameters() if p.dim() == 1)]:
            tensor += 0.1 * torch.randn_like(tensor)
    return model


def trainable(model):
    """By state-dict name. Transformers keeps the output bias as a buffer; here it is trained too."""
    tensors = {name: tensor for name, tensor in model.named_parameters() if "embed_positions" not in name}
    tensors["final_logits_bias"] = model.final_logits_bias.requires_grad_()
    return tensors


def padded(rows, value):
    return torch.nn.utils.rnn.pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


def forward(model, examples, **options):
    pad = model.config.pad_token_id
    source = padded([example["source"] for example in examples], pad)
    shifted = padded([[pad, *example["target"][:-1]] for example in examples], pad)
    return model(input_ids=source, attention_mask=source != pad, decoder_input_ids=shifted, use_cache=False, **options)


def backward(model, examples):
    """Leaves the unclipped gradients in place, and returns the loss."""
    for tensor in trainable(model).values():
        tensor.grad = None
    targets = padded([example["target"] for example in examples], EOS)
    weights = padded([example["weights"] for example in examples], 0)
    logits = forward(model, examples).logits
    losses = torch.nn.functional.cross_entropy(logits.transpose(1, 2), targets, label_smoothing=0.1, reduction="none")
    loss = (losses * weights).sum() / weights.sum()
    loss.backward()
    model.model.shared.weight.grad[model.config.pad_token_id] = 0
    model.final_logits_bias.grad[0, model.config.pad_token_id] = 0
    return loss.item()


def train(model, batches, learning_rate):
    """The loss before each update."""
    tensors = list(trainable(model).values())
    optimizer = torch.optim.Adam(tensors, lr=learning_rate, betas=(0.9, 0.98), eps=1e-8)
    losses = []
    for batch in batches:
        losses.append(backward(model, batch))
        torch.nn.utils.clip_grad_norm_(tensors, 1.0)
        optimizer.step()
    return losses


def make_example(tokenizer, source, target, marked=(0, None)):
    ids = tokenizer(text_target=target).input_ids
    inside = range(len(ids))[slice(*marked)]
    weights = [int(index in inside) for index in range(len(ids))]
    return {"source": tokenizer(source).input_ids, "target": ids, "weights": weights}


def generate(model, tokenizer, text):
    source = tokenizer(text).input_ids
    case = {"text": text, "source": source}
    for name, beams in [("greedy", 1), ("beam3", 3), ("beam5", 5)]:
        ids = model.generate(torch.tensor([source]), num_beams=beams)[0, 1:].tolist()
        case[name] = ids[: ids.index(EOS) + 1]
    return {**case, "greedyText": tokenizer.decode(case["greedy"], skip_special_tokens=True)}


def reference_tensors(model, examples):
    tensors = {}
    for index, example in enumerate(examples):
        output = forward(model, [example], output_attentions=True)
        tensors[f"logits.{index}"] = output.logits[0]
        for kind in ["encoder", "decoder", "cross"]:
            for layer, weights in enumerate(output[f"{kind}_attentions"]):
                tensors[f"{kind}_attention.{index}.{layer}"] = weights[0]
    backward(model, examples)
    tensors.update({f"grad.{name}": tensor.grad for name, tensor in trainable(model).items()})
    return {name: tensor.detach().contiguous().clone() for name, tensor in tensors.items()}


def main():
    random.seed(1)
    torch.manual_seed(1)
    torch.set_num_threads(1)
    pairs = make_pairs()
    tokenizer = make_tokenizer(pairs)
    corpus = [make_example(tokenizer, *pair) for pair in pairs]
    model = make_model(tokenizer.vocab_size)
    train(model, (random.sample(corpus, 16) for _ in range(TRAINING_STEPS)), 4e-3)
    model.save_pretrained(FOLDER)
    (FOLDER / "yakugo.json").write_text(json.dumps({"sources": ["en"], "targets": ["ja"], "mix": "single"}) + "\n")

    # Everything expected comes from the folder as saved. Only eager attention returns its weights.
    model = MarianMTModel.from_pretrained(FOLDER, attn_implementation="eager")
    assert not model.model.shared.weight[-1].any(), "<pad> must stay zero"
    cases = [generate(model, tokenizer, text) for text in SENTENCES]
    assert any(case["greedy"] != case["beam3"] for case in cases), "no case tells beam from greedy search"
    assert any(case["beam3"] != case["beam5"] for case in cases), "no case tells the beam sizes apart"
    assert any(len(case["greedy"]) == MAX_LENGTH - 1 for case in cases), "no case reaches the length limit"
    examples = [make_example(tokenizer, *example) for example in EXAMPLES]
    tensors = reference_tensors(model, examples)
    losses = train(model, [examples] * 10, 1e-3)
    write_json(EXPECTED / "expected.json", {"examples": examples, "loss": losses[0], "losses": losses, "generate": cases})
    save_file(tensors, EXPECTED / "tensors.safetensors")


if __name__ == "__main__":
    main()
