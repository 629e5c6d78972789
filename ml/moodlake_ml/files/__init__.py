"""Reading and writing files, on disk or in an object store."""
