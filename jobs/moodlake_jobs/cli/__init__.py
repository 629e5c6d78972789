"""The command line: its arguments, its entry points and one module a command."""
