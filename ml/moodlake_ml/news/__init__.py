"""Sentiment and emotion in news text."""
