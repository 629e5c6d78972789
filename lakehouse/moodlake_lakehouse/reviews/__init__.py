"""Gold transforms of the reviews."""
