"""The makers of the manual's drawings, and of the case's files and pictures. `make pictures` runs them."""
