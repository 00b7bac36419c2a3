"""Saves a random Marian model of OPUS-MT's size (6 + 6 layers, 60,000 pieces, 75M parameters) with Transformers."""

import argparse
import json
import random
import tempfile
from pathlib import Path

import torch
from sentencepiece import sentencepiece_model_pb2
from transformers import GenerationConfig, MarianConfig, MarianMTModel, MarianTokenizer

from common import ROOT

CONTAINERS = ["safetensors", "zip", "legacy"]
PIECES = 60_000
# Larger than Transformers' 0.02, at which every source gives the same translation.
SPREAD = 0.05


def grown_spm(size):
    """The starter model's pieces, so that real text splits as it should, and pairs of them up to `size`."""
    spm = sentencepiece_model_pb2.ModelProto.FromString((ROOT / "public/models/starter/source.spm").read_bytes())
    normal = [(piece.piece, piece.score) for piece in spm.pieces if piece.type == piece.NORMAL]
    endings = [pair for pair in normal if not pair[0].startswith("▁")]
    known = {piece.piece for piece in spm.pieces}
    while len(known) < size:
        (first, first_score), (second, second_score) = random.choice(normal), random.choice(endings)
        if first + second not in known:
            known.add(first + second)
            spm.pieces.add(piece=first + second, score=first_score + second_score + 1)
    return spm


def vocabulary_of(spm):
    pieces = [piece.piece for piece in spm.pieces if piece.type == piece.NORMAL]
    return {piece: index for index, piece in enumerate(["</s>", "<unk>", *sorted(pieces), "<pad>"])}


def save_tokenizer(folder, separate):
    """Returns the sizes of the source and target vocabularies."""
    source = grown_spm(PIECES // 2 + 1000 if separate else PIECES)
    target = grown_spm(PIECES // 2) if separate else source
    with tempfile.TemporaryDirectory() as scratch:
        paths = [Path(scratch, name) for name in ["source.spm", "target.spm", "vocab.json", "target_vocab.json"]]
        for spm, spm_path, vocabulary_path in zip([source, target], paths[:2], paths[2:]):
            spm_path.write_bytes(spm.SerializeToString())
            vocabulary_path.write_text(json.dumps(vocabulary_of(spm)))
        files = [str(path) for path in paths[: 4 if separate else 3]]
        MarianTokenizer(*files, source_lang="en", target_lang="jpn", separate_vocabs=separate).save_pretrained(folder)
    return len(vocabulary_of(source)), len(vocabulary_of(target))


def make_model(source_size, target_size, separate, max_length):
    pad = target_size - 1
    ids = dict(pad_token_id=pad, decoder_start_token_id=pad, eos_token_id=0, forced_eos_token_id=0)
    sizes = dict(layers=6, attention_heads=8, ffn_dim=2048)
    config = MarianConfig(
        vocab_size=source_size,
        decoder_vocab_size=target_size,
        share_encoder_decoder_embeddings=not separate,
        d_model=512,
        activation_function="swish",
        scale_embedding=True,
        max_position_embeddings=512,
        init_std=SPREAD,
        **{f"{side}_{key}": value for side in ["encoder", "decoder"] for key, value in sizes.items()},
        **ids,
    )
    model = MarianMTModel(config)
    model.generation_config = GenerationConfig(
        bad_words_ids=[[pad]], renormalize_logits=True, max_length=max_length, num_beams=4, **ids
    )
    with torch.no_grad():
        for tensor in [model.final_logits_bias, *(p for p in model.parameters() if p.dim() == 1)]:
            tensor += 0.1 * torch.randn_like(tensor)
    return model


def save(folder, container="safetensors", half=False, separate=False, max_length=16):
    random.seed(1)
    torch.manual_seed(1)
    model = make_model(*save_tokenizer(folder, separate), separate, max_length)
    (model.half() if half else model).save_pretrained(folder)
    if container != "safetensors":
        # Transformers 5 writes safetensors only. This is the call that its earlier versions made.
        zipped = container == "zip"
        torch.save(model.state_dict(), Path(folder, "pytorch_model.bin"), _use_new_zipfile_serialization=zipped)
        Path(folder, "model.safetensors").unlink()
    return sum(tensor.numel() for tensor in model.parameters())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder")
    parser.add_argument("--container", choices=CONTAINERS, default="safetensors")
    parser.add_argument("--half", action="store_true", help="float16")
    parser.add_argument("--separate", action="store_true", help="a vocabulary for each side")
    parser.add_argument("--max-length", type=int, default=16, help="a random model never ends a sentence itself")
    print(f"{save(**vars(parser.parse_args())):,} parameters")
