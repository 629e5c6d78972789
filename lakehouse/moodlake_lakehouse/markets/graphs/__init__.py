"""Company graphs, on GraphFrames."""
