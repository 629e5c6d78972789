"""`moodlake report`: one HTML file, made from the gold and ops tables with no Spark."""
