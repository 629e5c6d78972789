"""Models in plain torch, NumPy and scikit-learn. Only `moodlake_ml.distributed` knows about Ray."""
