"""The baseline, which runs on the chip: a scoreboard and a menu written the ordinary way.

It shows the box's own words, with a bar behind the chosen line and no other decoration.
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
_LINE = 26


def _add_label(group: displayio.Group, text: str, x: int, line: int, scale: int = 2) -> Any:
    label = Label(terminalio.FONT, text=text, scale=scale, x=x, y=_LINE * line + _LINE // 2)
    group.append(label)
    return label


def _new_screen() -> displayio.Group:
    palette = displayio.Palette(1)
    palette[0] = 0x3050A0
    group = displayio.Group()
    group.append(displayio.TileGrid(displayio.Bitmap(240, _LINE, 1), pixel_shader=palette, y=_LINE))
    return group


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
    def __init__(self, words: dict[str, Any], strip: Any) -> None:
        with open(SAVE_PATH) as file:
            self._scores: list[int] = json.load(file)
        self._strip, self._banner, self._running = strip, words["banner"], 0
        self.group = group = _new_screen()
        _add_label(group, words["title"], 4, 0)
        line = 0
        for line, name in enumerate(words["names"], 1):
            _add_label(group, name, 4, line)
        self._changing = [_add_label(group, "", 184, 1 + row, scale=3) for row in range(line)]
        self._changing += [_add_label(group, "", 150, 1), _add_label(group, "", 4, line + 1)]
        for below, text in enumerate(words["lines"], line + 2):
            _add_label(group, text, 4, below)
        _add_label(group, words["keys"], 4, 8)
        self._update()

    def add(self, amount: int) -> None:
        self._scores[0] += amount
        self._running += amount
        with open(SAVE_PATH, "w") as file:
            file.write(json.dumps(self._scores))
        self._update()

    def _update(self) -> None:
        scores = self._scores
        texts = [str(score) for score in scores]
        texts += [f"{self._running:+}" if self._running else "", self._banner + str(scores[0])]
        for index, label in enumerate(self._changing):
            if label.text != texts[index]:
                label.text = texts[index]
        self._strip.fill(0x000020 if scores[0] == max(scores) else 0x200000)
        self._strip.show()


def main(config: Any) -> None:
    display = _open_display(config.DISPLAY)
    pins = [getattr(board, key["pin"]) for key in config.KEYS]
    keys = keypad.Keys(pins, value_when_pressed=False, interval=0.002, debounce_threshold=2)
    strip = neopixel.NeoPixel(getattr(board, config.LIGHTS["pin"]), config.LIGHTS["count"], auto_write=False)
    with open("/words.json") as file:
        words = json.load(file)
    scoreboard = Scoreboard(words, strip)
    display.root_group = scoreboard.group
    display.refresh()
    menu = _new_screen()
    for line, text in enumerate(words["menu"]):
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
