"""What reviews talk about, found with no list given: themes, and sudden rises in complaints."""
