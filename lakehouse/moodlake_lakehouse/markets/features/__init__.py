"""Gold features made from scored news and prices."""
