"""Findings as blocks, and their renderers: HTML, terminal text and Markdown."""
