"""The Competition's cards: the piles in play, and the deck that the owner notes on the box."""
