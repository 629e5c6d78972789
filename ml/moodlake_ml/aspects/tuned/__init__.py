"""The default extractor: a multilingual encoder, tuned to find concepts and their tone."""
