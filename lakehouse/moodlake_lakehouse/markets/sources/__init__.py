"""One module a kind of input, each with its declaration as `SOURCE`."""
