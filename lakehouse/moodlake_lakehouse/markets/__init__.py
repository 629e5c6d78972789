"""Market data: the calendar, the universe, linking, graphs, the supply chain and features."""
