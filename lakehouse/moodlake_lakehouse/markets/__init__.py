"""The market side: sessions, the universe, linking, graphs, the supply chain and features."""
