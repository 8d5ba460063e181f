"""The build guide's drawings: each board's pins, and the steps."""

from illustrations.steps.breadboard import breadboard_steps
from illustrations.steps.expander import expander_steps
from illustrations.steps.lights import light_steps
from orrery.boards import BOARD_NAMES, load_board
from orrery.wiring.picture import wiring_svg


def drawings() -> dict[str, str]:
    """By file name."""
    steps = light_steps() | expander_steps() | breadboard_steps(load_board("breadboard-oled"))
    pins = {f"wiring-{name}.svg": wiring_svg(load_board(name)) for name in BOARD_NAMES}
    return pins | {f"step-{name}.svg": sketch.svg() for name, sketch in steps.items()}
