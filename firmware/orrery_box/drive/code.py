import os

from orrery_box.main import main

main(__import__("orrery_boards." + str(os.getenv("ORRERY_BOARD")), None, None, ("KEYS",)))
