"""Tables and DataFrames as sources. Each change to one becomes a load in bronze."""
