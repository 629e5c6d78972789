"""Reviews: their source, and a module or folder a feature."""
