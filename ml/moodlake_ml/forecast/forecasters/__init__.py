"""The forecasters, one module each, and the training loop that the networks share."""
