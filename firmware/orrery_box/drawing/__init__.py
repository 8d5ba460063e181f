"""From cells of text and colour to pixels."""
