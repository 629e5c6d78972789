"""Runs the models on Ray or in plain processes. A job reads staged Parquet and writes Parquet."""

import os

WORKER_VARIABLES = {"HF_HUB_DISABLE_TELEMETRY": "1", "TOKENIZERS_PARALLELISM": "false"}

# Ray reads these when it is imported.
os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
# Its native code would print notices, and a stack trace for a plain stop, among the progress.
os.environ.setdefault("RAY_BACKEND_LOG_LEVEL", "fatal")
os.environ.setdefault("RAY_DISABLE_FAILURE_SIGNAL_HANDLER", "1")
