"""Everything that runs: the command line, settings, stages, summaries and the report."""
