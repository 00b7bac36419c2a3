"""Trains an exported model on exported examples with Seq2SeqTrainer. Start it with `accelerate launch`."""

import argparse
import json
import shutil
from pathlib import Path

import torch
from transformers import MarianMTModel, MarianTokenizer, Seq2SeqTrainer, Seq2SeqTrainingArguments

IGNORED = -100


def collator(pad):
    """DataCollatorForSeq2Seq would remake decoder_input_ids from the labels, in which masked tokens are blank."""

    def padded(rows, value):
        return torch.nn.utils.rnn.pad_sequence(list(map(torch.tensor, rows)), batch_first=True, padding_value=value)

    def collate(examples):
        fills = {"input_ids": pad, "decoder_input_ids": pad, "labels": IGNORED}
        batch = {name: padded([example[name] for example in examples], fill) for name, fill in fills.items()}
        return {**batch, "attention_mask": padded([[1] * len(example["input_ids"]) for example in examples], 0)}

    return collate


def masked_loss(outputs, labels, num_items_in_batch):
    """The mean over the labelled tokens of all processes, not a mean of each process's mean."""
    logits = outputs.logits.transpose(1, 2)
    return torch.nn.functional.cross_entropy(logits, labels, label_smoothing=0.1, reduction="sum") / num_items_in_batch


def keep_start_at_zero(model):
    """CTranslate2 assumes that the embedding of <pad>, which starts the decoder, is zero."""
    start = torch.tensor([model.config.decoder_start_token_id])
    model.get_output_embeddings().weight.register_hook(lambda grad: grad.index_fill(0, start.to(grad.device), 0))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ["model", "examples", "out"]:
        parser.add_argument(name)
    parser.add_argument("--steps", type=int, default=100)
    parser.add_argument("--batch", type=int, default=8, help="examples in each process")
    parser.add_argument("--dropout", type=float, default=0.1)
    parser.add_argument("--learning-rate", type=float, default=3e-4)
    arguments = parser.parse_args()

    dropouts = dict(dropout=arguments.dropout, attention_dropout=0.0, activation_dropout=0.0)
    model = MarianMTModel.from_pretrained(arguments.model, dtype=torch.float32, **dropouts)
    keep_start_at_zero(model)
    settings = Seq2SeqTrainingArguments(
        arguments.out,
        max_steps=arguments.steps,
        per_device_train_batch_size=arguments.batch,
        learning_rate=arguments.learning_rate,
        lr_scheduler_type="constant",
        adam_beta2=0.98,
        average_tokens_across_devices=True,
        ddp_find_unused_parameters=False,
        use_cpu=not torch.cuda.is_available(),
        logging_steps=1,
        save_strategy="no",
    )
    with open(arguments.examples, encoding="utf-8") as lines:
        examples = list(map(json.loads, lines))
    trainer = Seq2SeqTrainer(
        model,
        settings,
        train_dataset=examples,
        data_collator=collator(model.config.pad_token_id),
        processing_class=MarianTokenizer.from_pretrained(arguments.model),
        compute_loss_func=masked_loss,
    )
    trainer.train()
    trainer.save_model()
    trainer.save_state()
    # Transformers saves neither the languages and tags nor the card with its licence.
    for name in ["yakugo.json", "README.md", "LICENSE"]:
        if trainer.is_world_process_zero() and Path(arguments.model, name).exists():
            shutil.copy(Path(arguments.model, name), arguments.out)
    trainer.accelerator.end_training()


if __name__ == "__main__":
    main()
