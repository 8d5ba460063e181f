"""A game in words, and putting a past step right.

The history leads to editing or inserting, those to the preview, and that to saving. Each is a flow that
returns the next, so none runs inside another, and each is handed its way back.
"""
