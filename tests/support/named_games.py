"""Boxes that hold names and past games."""

import io
import json
import os

from orrery.records import parse_record, restore_record
from orrery.saves import BLANK_NVM, blank_save
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from orrery_box.shell.spelling import COLUMNS, KEYS
from orrery_box.storage import Store

SEATS = "anomalia; seat purple anomaly; seat red sto; seat blue sts"
SIXTEEN = [
    "Ana", "Bo", "Christiane", "Zoë", "Maximilian", "Élodie", "Jürgen", "Sam", "Wolfgang-Uwe", "Kim",
    "Françoise", "Lea", "Tom", "Christoph", "Mia", "Noé",
]  # fmt: skip


def game(*names, then=""):
    seated = [
        f"name {colour} {json.dumps(name)}"
        for colour, name in zip(("purple", "red", "blue"), names, strict=False)
    ]
    return "; ".join([SEATS, *seated, then])


def flash_with(*records, names=(), language="en"):
    """The last record is the running game. Their lines have semicolons between them."""
    running = records[-1].split(";")[0] if records else ""
    settings = {"version": 1, "language": language, "game": running, "keep_awake": 0}
    values = {"settings": settings} | ({"names": {"version": 1, "names": list(names)}} if names else {})
    file = io.BytesIO(
        blank_save({name: json.dumps(value, ensure_ascii=False).encode() for name, value in values.items()})
    )
    nvm = bytearray(BLANK_NVM)
    store = Store(file, nvm, os.urandom)
    for number, record in enumerate(records, 1):
        restore_record(store, parse_record(record.split(";")), running=number == len(records))
    return Flash.from_images(file.getvalue(), bytes(nvm))


def box_with(*records, names=(), board="waveshare-lcd13", language="en"):
    return Player(SimulatedBox(board, data=flash_with(*records, names=names, language=language)))


def spell(player, keys):
    """Each of these keys of the screen's keyboard, reached by the box's own."""
    for key in keys:
        row, column = divmod((KEYS.index(key) - player.box.dialog.selected) % len(KEYS), COLUMNS)
        player.press(*["down"] * row, *["right"] * column, "ok")
