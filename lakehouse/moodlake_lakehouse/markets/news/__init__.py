"""Stories, the companies that they mention, and their sentiment."""
