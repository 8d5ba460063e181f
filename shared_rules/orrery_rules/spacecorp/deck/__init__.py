"""The Competition's deck on the table."""
