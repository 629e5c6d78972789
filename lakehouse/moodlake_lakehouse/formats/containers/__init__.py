"""What lies between a file and its table: a zip, an encoding, or a name that says little."""
