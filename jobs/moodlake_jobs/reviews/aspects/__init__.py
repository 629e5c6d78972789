"""What each review says of each concept."""
