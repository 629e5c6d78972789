"""Decides how each file is read: its columns, scale, date order and zone. No Spark runs here."""
