"""Each company's daily signals, and the tests of what they are worth."""
