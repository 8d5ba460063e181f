"""The Competition's turn."""
