"""A session's brief: the market, the largest story, and the companies and events in the news."""
