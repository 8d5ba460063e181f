"""One file of data for each board: its display, keys and lights."""
