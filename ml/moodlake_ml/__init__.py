"""The models, in plain torch, NumPy and scikit-learn. Only `distributed` imports Ray."""
