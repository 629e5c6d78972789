"""The demo's sample. It is synthetic: every name, text and price in it is made up."""
