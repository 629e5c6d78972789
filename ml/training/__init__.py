"""Scripts that train the shipped weights. They run from a checkout, and are not in the wheel."""
