"""The screens that every game shares."""

import os


def languages() -> list[str]:
    """English first. A dot marks what a computer has left in the folder."""
    return ["en"] + sorted([name for name in os.listdir("/texts") if name != "en" and "." not in name])
