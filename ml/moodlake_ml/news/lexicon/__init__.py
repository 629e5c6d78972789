"""Emotion and sentiment from word lists."""
