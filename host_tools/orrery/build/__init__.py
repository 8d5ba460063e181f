"""From sources to what a board holds: compiled files, a drive image, a UF2."""
