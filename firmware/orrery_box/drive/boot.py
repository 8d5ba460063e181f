"""Hides the drive, because the box can save only while no computer can write to it.

Holding the ok key at power-on leaves the drive to the computer.
Printing here would cost a second at every start.
"""

import os
import time

import board
import digitalio
import microcontroller
import storage

config = __import__("orrery_boards." + str(os.getenv("ORRERY_BOARD")), None, None, ("KEYS",))
pin = next(key["pin"] for key in config.KEYS if "ok" in key.values())
ok_key = digitalio.DigitalInOut(getattr(board, pin))
ok_key.switch_to_input(digitalio.Pull.UP)
time.sleep(0.001)
# When the box restarts itself, a finger may still be on the key that made it do so.
reasons = microcontroller.ResetReason
if ok_key.value or microcontroller.cpu.reset_reason in (reasons.SOFTWARE, reasons.WATCHDOG):
    storage.disable_usb_drive()
    storage.remount("/", readonly=False)
ok_key.deinit()
