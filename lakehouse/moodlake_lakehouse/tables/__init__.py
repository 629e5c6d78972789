"""Every table, declared once. Nothing here imports Spark."""
