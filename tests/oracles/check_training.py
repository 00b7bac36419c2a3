"""Trains on exported examples under two Accelerate processes on loopback, and compares the first loss with Yakugo's."""

import json
import os
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

from product import STARTER, Yakugo, load

PROCESSES, STEPS = 2, 4

# Model-written. Each gives three examples for the built-in model: from English, from Chinese and from both.
SENTENCES = [
    ("We went to Okinawa last summer.", "去年夏天我们去了冲绳。", "去年の夏、沖縄に行きました。"),
    ("Okinawa is warm even in winter.", "冲绳冬天也很暖和。", "沖縄は冬でも暖かい。"),
    ("My aunt has lived in Okinawa for ten years.", "我阿姨在冲绳住了十年。", "叔母は十年前から沖縄に住んでいる。"),
    ("Is this Okinawa?", "这里是冲绳吗？", "ここは沖縄"),
]
ROWS = [{"en": en, "zh": zh, "ja": ja, "terms": [{"ja": [ja.index("沖縄"), ja.index("沖縄") + 2]}]} for en, zh, ja in SENTENCES]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def check(yakugo, method):
    rows, model, examples, out = yakugo.rows_file(ROWS), *(yakugo.scratch / f"{method}-{n}" for n in ["in", "rows", "out"])
    lines = yakugo("export", "--model", STARTER, "--out", model, "--method", method, "--examples", rows)
    examples.write_text(lines, encoding="utf-8")
    # One step takes every example, so that both sides see the same first batch however they shuffle.
    batch = lines.count("\n") // PROCESSES
    # --multi_gpu is Accelerate's launcher for several processes, on a CPU too.
    launch = ["-m", "accelerate.commands.launch", "--multi_gpu", "--num_processes", PROCESSES]
    launch += ["--main_process_ip", "127.0.0.1", "--main_process_port", free_port()]
    script = [Path(__file__).with_name("train_exported.py"), model, examples, out]
    options = ["--steps", STEPS, "--batch", batch, "--dropout", 0]
    environment = {**os.environ, "GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"}
    subprocess.run([sys.executable, *map(str, launch + script + options)], env=environment, stdout=sys.stderr, check=True)

    state = json.loads((out / "trainer_state.json").read_text())
    losses = [entry["loss"] for entry in state["log_history"] if "loss" in entry]
    ours = yakugo.probe(STARTER, job="firstLoss", rowsPath=rows, method=method)
    print(f"{method}: first loss {ours:.6f} in Yakugo; under Accelerate", *(f"{loss:.6f}" for loss in losses), flush=True)
    assert state["log_history"][0]["epoch"] == 1, "the processes did not share one batch"
    assert not load(out)[0].get_output_embeddings().weight[-1].any(), "<pad> must stay zero"
    assert yakugo.translate(out, ["Okinawa is warm."], 1)[0], "the trained model does not open here"
    return abs(ours - losses[0]) < 1e-3 and losses[-1] < losses[0]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        product = Yakugo(scratch)
        results = [check(product, method) for method in ["masked", "plain"]]
    raise SystemExit(0 if all(results) else "The losses differ.")
