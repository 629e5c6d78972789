"""Takes a file or a review out of the lake, and out of its history."""
