"""Saves a few awkward tensors in each of PyTorch's containers, and the tiny model's weights as an old checkpoint."""

from collections import OrderedDict
from fractions import Fraction

import torch
from safetensors.torch import save_file
from transformers import MarianMTModel

from common import FIXTURES, write_json

FOLDER = FIXTURES / "containers"


def main():
    grid = torch.arange(24, dtype=torch.float32).reshape(4, 6) / 8 - 1
    floats = OrderedDict(
        whole=grid,
        shared=grid,
        offset=grid[2:],
        transposed=grid.t(),
        stepped=grid[1::2, 1::3],
        half=grid.half().t(),
        brain=grid.bfloat16(),
        scalar=grid[3, 1],
        parameter=torch.nn.Parameter(grid[0].clone()),
    )
    tensors = OrderedDict(position_ids=torch.arange(5), mask=torch.tensor([True, False, True]), **floats)
    expected = [{"name": name, "shape": list(t.shape), "values": t.flatten().tolist()} for name, t in floats.items()]
    write_json(FOLDER / "expected.json", {"tensors": expected})
    save_file({name: t.detach().contiguous().clone() for name, t in tensors.items()}, FOLDER / "tensors.safetensors")
    for name, zipped in [("zip", True), ("legacy", False)]:
        torch.save({**tensors, "step": 3}, FOLDER / f"{name}.bin", _use_new_zipfile_serialization=zipped)
        torch.save({"whole": grid, "other": Fraction(1, 3)}, FOLDER / f"{name}-foreign.bin", _use_new_zipfile_serialization=zipped)

    # As on the hub: the embedding under all of its names, and an lm_head that is wrong.
    state = MarianMTModel.from_pretrained(FIXTURES / "tiny-marian").half().state_dict()
    state["lm_head.weight"] = torch.zeros_like(state["lm_head.weight"])
    torch.save(state, FOLDER / "tiny-marian.bin", _use_new_zipfile_serialization=False)


if __name__ == "__main__":
    main()
