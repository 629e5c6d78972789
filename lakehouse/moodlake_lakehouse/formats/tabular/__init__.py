"""Readers of rows and columns: delimited text, workbooks and Parquet."""
