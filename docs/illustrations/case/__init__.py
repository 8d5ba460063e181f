"""The manual's pictures of the case."""
