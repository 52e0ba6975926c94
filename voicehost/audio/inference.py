"""How the ONNX models are run: on the caller's thread, which leaves no pool to spin."""

from pathlib import Path

import onnxruntime


def open_session(model: Path, *, optimise: bool = True) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.enable_mem_pattern = False  # it would keep a plan for every size of input
    options.enable_cpu_mem_arena = False  # or the largest input's memory would be held all evening
    options.log_severity_level = 4  # a failure is raised, and need not be printed too
    if not optimise:
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"])
