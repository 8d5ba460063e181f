"""A drawing for each step of the build guide."""
