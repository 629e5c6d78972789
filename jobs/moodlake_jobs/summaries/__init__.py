"""What a lake holds and shows, as text for a terminal."""
