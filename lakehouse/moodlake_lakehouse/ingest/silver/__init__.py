"""Turns bronze records into typed rows, and finds the faulty and the repeated ones."""
