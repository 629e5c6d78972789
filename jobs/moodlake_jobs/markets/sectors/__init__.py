"""Each sector's daily features."""
