"""Entity linking: finds the companies and other entities that a text names."""
