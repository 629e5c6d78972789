"""The default aspect extractor, which needs no GPU and no labels."""
