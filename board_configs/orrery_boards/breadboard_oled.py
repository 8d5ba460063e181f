TITLE = "Pico with an SSD1306 and four buttons on a breadboard"
BOARD_ID = "raspberry_pi_pico"
DISPLAY = {"kind": "ssd1306", "width": 128, "height": 64, "pins": {"sda": "GP4", "scl": "GP5"}}
KEYS = (
    {"pin": "GP10", "label": "▼", "press": "down", "long": "menu", "shift": True, "at": ("below", 0, 0)},
    {"pin": "GP11", "label": "−", "press": "left", "shifted": "undo", "at": ("below", 1, 0)},
    {"pin": "GP12", "label": "+", "press": "right", "shifted": "up", "at": ("below", 2, 0)},
    {"pin": "GP13", "label": "✓", "press": "ok", "long": "back", "at": ("below", 3, 0)},
)
LIGHTS = {"pin": "GP22", "count": 16}
