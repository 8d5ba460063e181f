"""The owner's tables: what they have typed in from the game's components."""
