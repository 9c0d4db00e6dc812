"""The command line: the only part of workbench that touches the terminal."""
