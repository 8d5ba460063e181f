"""What the build makes for a box besides code: its font and its texts."""
