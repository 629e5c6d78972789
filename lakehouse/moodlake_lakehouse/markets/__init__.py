"""News and markets: their sources, calendars and companies, and a module or folder a feature."""
