"""What only real parts would show: the USB devices, the panel's settings, BOOTSEL, and a power bank."""

import pytest

from orrery.boards import BOARD_NAMES, load_board
from orrery.saves import BLANK_NVM, SAVE_SIZE
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.hardware import Reset
from orrery.sim.player import Player
from orrery_box.settings import Settings
from support.boxes import in_game, key_number, score

RAMCTRL, VCOM, VRH, POSITIVE_GAMMA, NEGATIVE_GAMMA = 0xB0, 0xBB, 0xC3, 0xE0, 0xE1
WATCHDOG_SCRATCH_1 = 0x40058000 + 0x10
KNOB = [key.pin for key in load_board("macropad").keys].index("BUTTON")
# One bank is reported to stay on at 53 mA, and some give up after 12 s. An idle Pico draws 18 mA.
NEEDED_MA, PATIENCE_MS = 53, 12_000


def box_with(board="waveshare-lcd13", **settings):
    flash = Flash()
    stored = Settings(flash.store())
    for name, value in ({"keep_awake": 1} | settings).items():
        stored[name] = value
    return SimulatedBox(board, "en", data=flash)


def milliamperes(box):
    return sum(map(sum, box.lights())) * 20 / 255


def longest_light_load(box, ms, key_every_ms=None):
    longest = since = 0
    for now in range(0, ms, 100):
        if key_every_ms:
            box.contact(key_number(box, "down"), now % key_every_ms == 0)
        box.run(100)
        assert milliamperes(box) <= 300
        since = 0 if milliamperes(box) >= NEEDED_MA else since + 100
        longest = max(longest, since)
    return longest


@pytest.mark.parametrize("name", BOARD_NAMES)
def test_every_ok_key_brings_the_drive_back_and_nothing_else_shows_on_usb(name):
    box = SimulatedBox(name)
    assert box.hardware.usb_devices == {"console"}
    for number, key in enumerate(box.board.keys):
        if key.pin != "BUTTON" and key.press in ("ok", "down"):
            box.contact(number, True)
            box.power_cut()
            box.contact(number, False)
            assert box.hardware.usb_devices == ({"console", "drive"} if key.press == "ok" else {"console"})


@pytest.mark.parametrize("obstacle", ["drive", "unreadable"])
def test_the_box_restarts_only_when_the_knob_is_up_again(obstacle):
    if obstacle == "drive":
        box = SimulatedBox("macropad")
        box.contact(key_number(box, "ok"), True)
        box.power_cut()
        box.contact(key_number(box, "ok"), False)
    else:
        box = SimulatedBox("macropad", data=Flash.from_images(b"\x55" * SAVE_SIZE, BLANK_NVM))
        Player(box).choose("Next")
        Player(box).press("down")
    box.run(500)
    box.contact(KNOB, True)
    box.run(10_000)
    assert box.hardware.reset_reason == "POWER_ON"
    box.contact(KNOB, False)
    box.run(200)
    assert box.hardware.reset_reason == "SOFTWARE"
    assert "English" in box.screen_text()


def test_safe_mode_restarts_once():
    box = SimulatedBox()
    with pytest.raises(Reset):
        box.runtime.run("safemode.py")
    box.runtime.run("safemode.py")
    assert list(box.hardware.registers) == [WATCHDOG_SCRATCH_1]


def test_safe_mode_rests_on_an_rp2350_and_touches_no_register():
    box = SimulatedBox()
    box.runtime.native["sys"].platform = "RP2350"
    box.runtime.run("safemode.py")
    assert not box.hardware.registers


@pytest.mark.parametrize(
    ("board", "vcom", "positive", "negative"),
    [
        ("waveshare-lcd13", "19", "d0040d11132b3f544c180d0b1f23", "d0040c11132c3f44512f1f1f2023"),
        ("pimoroni-display2", "1f", "d00811080c15393350361314292d", "d008100806063944510b16142f31"),
    ],
)
def test_the_panel_gets_its_vendors_voltages_and_gamma(board, vcom, positive, negative):
    tuning = SimulatedBox(board).hardware.panel.tuning
    sent = [tuning[command].hex() for command in (RAMCTRL, VCOM, VRH, POSITIVE_GAMMA, NEGATIVE_GAMMA)]
    assert sent == ["00c0", vcom, "12", positive, negative]


@pytest.mark.parametrize(
    ("board", "settings"),
    [
        ("waveshare-lcd13", {}),
        ("macropad", {"brightness": 0, "dim_minutes": 0}),
        ("breadboard-oled", {"lights": 60}),
    ],
)
def test_a_power_bank_sees_load_from_the_start_although_the_lights_are_dark(board, settings):
    box = box_with(board, **settings)
    assert milliamperes(box) == 0
    assert longest_light_load(box, 30_000) < PATIENCE_MS


@pytest.mark.parametrize("key_every_ms", [2500, 7000, 9500])
def test_keys_do_not_put_the_pulse_off(key_every_ms):
    assert longest_light_load(box_with(), 30_000, key_every_ms) < PATIENCE_MS


@pytest.mark.parametrize("keep_awake", [0, 1])
def test_a_dimmed_box_pulses_its_screen_too_unless_the_setting_is_off(keep_awake):
    box = box_with(keep_awake=keep_awake)
    box.run(301_000)
    samples = []
    for _ in range(PATIENCE_MS // 100):
        box.run(100)
        samples.append((box.dimmed, milliamperes(box) > 0))
    assert set(samples) == ({(True, False), (False, True)} if keep_awake else {(True, False)})
    assert samples.count((True, False)) > 100


def test_a_key_in_a_pulse_counts_and_ends_it():
    player = in_game()
    player.box.table.settings["keep_awake"] = 1
    player.wait(20_000)
    player.press("right")
    steady = player.box.lights()
    player.wait(9600)
    assert player.box.lights() != steady
    player.press("right")
    assert (score(player.box), player.box.lights()) == (2, steady)
