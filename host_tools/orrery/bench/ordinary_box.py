"""The baseline, which runs on the chip: a scoreboard and a menu written the ordinary way.

It has every advantage that this way allows: the same bus speed and key scan as the box, labels that are
made once and changed only when they differ, no backdrop, one refresh a press, and only the scores to save.
"""

from __future__ import annotations

import json
import time

import board
import busio
import displayio
import fourwire
import keypad
import neopixel
import terminalio
from adafruit_display_text.label import Label
from adafruit_st7789 import ST7789

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SAVE_PATH = "/game.json"
_LINE = 30


def _add_label(group: displayio.Group, text: str, x: int, line: int, scale: int = 2) -> Any:
    label = Label(terminalio.FONT, text=text, scale=scale, x=x, y=_LINE * line + _LINE // 2)
    group.append(label)
    return label


def _open_display(config: dict[str, Any]) -> Any:
    pins = {role: getattr(board, name) for role, name in config["pins"].items()}
    displayio.release_displays()
    spi = busio.SPI(pins["sck"], pins["mosi"])
    bus = fourwire.FourWire(
        spi, command=pins["dc"], chip_select=pins["cs"], reset=pins["reset"], baudrate=62_500_000
    )
    shape = {name: config[name] for name in ("width", "height", "rotation", "rowstart")}
    return ST7789(bus, backlight_pin=pins["backlight"], auto_refresh=False, **shape)


class Scoreboard:
    def __init__(self, game: dict[str, Any], strip: Any) -> None:
        self.game, self._strip = game, strip
        self.group = displayio.Group()
        _add_label(self.group, game["title"], 4, 0)
        self._scores = []
        for row, name in enumerate(game["names"]):
            _add_label(self.group, name, 4, 1 + row)
            self._scores.append(_add_label(self.group, "", 164, 1 + row, scale=3))
        self._banner = _add_label(self.group, "", 4, 6)
        _add_label(self.group, "A Next  Y Menu", 4, 7)
        self.update()

    def add(self, amount: int) -> None:
        self.game["scores"][0] += amount
        with open(SAVE_PATH, "w") as file:
            file.write(json.dumps(self.game))
        self.update()

    def update(self) -> None:
        scores = self.game["scores"]
        lead = scores[0] - max(scores[1:])
        texts = [str(score) for score in scores] + [f"Lead {lead}"]
        for index, label in enumerate(self._scores + [self._banner]):  # noqa: RUF005
            if label.text != texts[index]:
                label.text = texts[index]
        self._strip.fill(0x000020 if lead > 0 else 0x200000)
        self._strip.show()


def main(config: Any) -> None:
    display = _open_display(config.DISPLAY)
    pins = [getattr(board, key["pin"]) for key in config.KEYS]
    keys = keypad.Keys(pins, value_when_pressed=False, interval=0.002, debounce_threshold=2)
    strip = neopixel.NeoPixel(getattr(board, config.LIGHTS["pin"]), config.LIGHTS["count"], auto_write=False)
    with open(SAVE_PATH) as file:
        scoreboard = Scoreboard(json.load(file), strip)
    display.root_group = scoreboard.group
    display.refresh()
    menu = displayio.Group()
    for line, text in enumerate(scoreboard.game["menu"]):
        _add_label(menu, text, 4, line)
    while True:
        event = keys.events.get()
        if not (event and event.pressed):
            time.sleep(0.001)
            continue
        action = config.KEYS[event.key_number]["press"]
        if action in ("left", "right"):
            scoreboard.add(1 if action == "right" else -1)
        else:
            display.root_group = menu if action == "menu" else scoreboard.group
        display.refresh()
