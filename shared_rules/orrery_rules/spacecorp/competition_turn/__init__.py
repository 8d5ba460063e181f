"""The Competition's turn. Nothing here changes a state: it gives events, for the caller to play."""
