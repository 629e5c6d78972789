"""The company graphs, and how their pairs of prices move."""
