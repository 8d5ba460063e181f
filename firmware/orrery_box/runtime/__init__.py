"""What runs the box: power-on, the loop, running flows, and the loader."""
