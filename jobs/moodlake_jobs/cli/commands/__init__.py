"""One module a command, named for it, with a function `main(arguments)`."""
