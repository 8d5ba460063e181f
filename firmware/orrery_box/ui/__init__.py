"""Dialogs, the way between them, and their places on a screen."""
