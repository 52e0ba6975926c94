"""An offline voice host for two party games. The public surface is the command line: see docs/commands.md."""

import os

# onnxruntime reports to Microsoft unless this is set before it loads; its own switch comes too late.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
