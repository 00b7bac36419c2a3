"""Converts a Marian folder for Transformers.js as its publishers do: a merged decoder, in float32 and in 8 bits."""

import shutil
import sys
import tempfile
from pathlib import Path

from onnxruntime.quantization import QuantType, quantize_dynamic
from optimum.exporters.onnx import main_export

folder, out = sys.argv[1], Path(sys.argv[2])
(out / "onnx").mkdir(parents=True, exist_ok=True)
with tempfile.TemporaryDirectory() as scratch:
    main_export(folder, scratch, task="text2text-generation-with-past", dtype="fp32", do_validation=False)
    for name in ["config.json", "generation_config.json"]:
        shutil.copy(Path(scratch, name), out)
    for name in ["encoder_model", "decoder_model_merged"]:
        whole = shutil.copy(Path(scratch, f"{name}.onnx"), out / "onnx")
        quantize_dynamic(
            whole,
            out / "onnx" / f"{name}_quantized.onnx",
            per_channel=True,
            weight_type=QuantType.QInt8,
            extra_options={"EnableSubgraph": True},
        )
