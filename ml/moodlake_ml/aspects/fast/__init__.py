"""A linear model over words, distilled from another extractor on a sample of a lake."""
