"""An aspect extractor on any sentence encoder as it comes, a multilingual one included."""
