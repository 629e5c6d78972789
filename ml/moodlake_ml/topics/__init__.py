"""What reviews talk about, found with no list given: themes, issues, sudden rises, and search."""
