"""The only modules that touch pins."""
