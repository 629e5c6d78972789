"""What a complaint costs and what praise earns, in the stars that reviewers gave."""
