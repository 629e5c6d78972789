"""The rules that tell how a file is to be read: its columns, date order and decimal mark."""
