"""Turns a file's bytes into flat records, in plain Python. `reader` is the way in."""
