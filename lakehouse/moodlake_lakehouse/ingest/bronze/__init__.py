"""Files to records, kept as they came."""
