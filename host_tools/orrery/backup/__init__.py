"""A box's games, deck and settings as a folder on the computer, and back: docs/flashing.md."""
