"""The grammar of each kind of value, defined once as patterns and a Python function.

Sending every cell to Python would slow a run, so most functions have a Spark twin beside them on
the same patterns. The tests give each pair the same values.
"""
