"""The kinds of market input, each declared as its module's `SOURCE`."""
