"""A board's wiring as a table and a picture, made from its file."""
