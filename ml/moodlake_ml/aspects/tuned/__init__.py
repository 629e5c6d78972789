"""The default aspect extractor: an encoder tuned to find concepts in a clause, and their tone."""
