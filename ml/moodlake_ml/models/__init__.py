"""Finding, loading and batching checkpoints, and the contract of an annotator."""
