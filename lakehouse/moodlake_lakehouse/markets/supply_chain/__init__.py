"""Supply-chain events, the knowledge graph, and how the events reach companies."""
