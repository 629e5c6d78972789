"""The review side's gold transforms."""
