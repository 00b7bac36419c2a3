"""Times PyTorch or CTranslate2 on the job in a JSON file, and prints the result as JSON."""

import json
import os
import sys
import tempfile
import time

import torch
from safetensors.torch import load_file
from torch.nn.functional import cross_entropy
from torch.nn.utils.rnn import pad_sequence
from transformers import MarianConfig, MarianMTModel, MarianTokenizer

THREADS = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
torch.set_num_threads(THREADS)


def padded(rows, value):
    return pad_sequence([torch.tensor(row) for row in rows], batch_first=True, padding_value=value)


def load(job):
    if "folder" in job:
        return MarianMTModel.from_pretrained(job["folder"], dtype=torch.float32)
    model = MarianMTModel(MarianConfig(**job["config"]))
    model.load_state_dict(load_file(job["weights"]), strict=False)
    return model


def train(job):
    """The first batch is run `warmUp` times untimed. `loss` is its loss before training, without dropout."""
    device = torch.accelerator.current_accelerator() if job.get("gpu") else "cpu"
    model = load(job).to(device)
    pad = model.config.pad_token_id

    def tensors(batch):
        source = padded([example["source"] for example in batch], pad)
        inputs = padded([[pad, *example["target"][:-1]] for example in batch], pad)
        labels = padded([example["target"] for example in batch], 0)
        weights = padded([[float(w) for w in example["weights"]] for example in batch], 0)
        return [tensor.to(device) for tensor in (source, inputs, labels.flatten(), weights.flatten())]

    def loss_of(source, inputs, labels, weights):
        logits = model(source, attention_mask=source != pad, decoder_input_ids=inputs, use_cache=False).logits
        losses = cross_entropy(logits.flatten(0, 1), labels, label_smoothing=0.1, reduction="none")
        return (losses * weights).sum() / weights.sum()

    batches = [tensors(batch) for batch in job["batches"]]
    with torch.no_grad():
        model.eval()
        loss = loss_of(*batches[0]).item()
    model.train()
    trained = [parameter for parameter in model.parameters() if parameter.requires_grad]
    optimizer = torch.optim.Adam(trained, lr=3e-4, betas=(0.9, 0.98), fused=True)

    def now():
        if job.get("gpu"):
            torch.accelerator.synchronize()
        return time.perf_counter()

    for step, batch in enumerate([batches[0]] * job["warmUp"] + batches):
        if step == job["warmUp"]:
            start = now()
        loss_of(*batch).backward()
        torch.nn.utils.clip_grad_norm_(trained, 1)
        optimizer.step()
        optimizer.zero_grad()
    return {"seconds": now() - start, "loss": loss}


def timed(translate, batches):
    translate(batches[0][:2])
    start = time.perf_counter()
    outputs = [ids for batch in batches for ids in translate(batch)]
    return {"seconds": (time.perf_counter() - start) / len(batches), "outputs": outputs}


def transformers(job):
    model = load(job)
    pad = model.config.pad_token_id

    def translate(batch):
        source = padded(batch, pad)
        limits = dict(num_beams=job["beam"], max_length=job["maxTokens"] + 1)
        return model.generate(source, attention_mask=source != pad, **limits).tolist()

    with torch.inference_mode():
        return timed(translate, job["batches"])


def ctranslate(job):
    import ctranslate2

    tokenizer = MarianTokenizer.from_pretrained(job["folder"])
    with tempfile.TemporaryDirectory() as scratch:
        converted = ctranslate2.converters.TransformersConverter(job["folder"]).convert(scratch, force=True)
        translator = ctranslate2.Translator(converted, compute_type=job["type"], intra_threads=THREADS)

    def translate(batch):
        tokens = [tokenizer.convert_ids_to_tokens(ids) for ids in batch]
        results = translator.translate_batch(tokens, beam_size=job["beam"], max_decoding_length=job["maxTokens"])
        return [tokenizer.convert_tokens_to_ids(result.hypotheses[0]) for result in results]

    return timed(translate, job["batches"])


with open(sys.argv[2], encoding="utf-8") as file:
    print(json.dumps({"train": train, "transformers": transformers, "ctranslate": ctranslate}[sys.argv[1]](json.load(file))))
