import os

from orrery_box.runtime.loader import loader

loader.install()

from orrery_box.runtime.main import main  # noqa: E402  Every module from here on comes through the loader.

main(__import__("orrery_boards." + str(os.getenv("ORRERY_BOARD")), None, None, ("KEYS",)))
