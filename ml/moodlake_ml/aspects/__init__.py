"""Aspect category sentiment in reviews."""
