"""Supply-chain events, and the companies that they reach."""
