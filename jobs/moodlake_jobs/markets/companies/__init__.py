"""Each company's returns and headlines, and the story that they tell."""
