"""Records to typed, deduplicated and linked rows."""
