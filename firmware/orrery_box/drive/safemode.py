"""Restarts the box after a fault in CircuitPython itself, such as a hard fault.

Only once for each power-on: a fault that repeats must leave the board at rest, where a computer can reach it.
"""

import sys

import memorymap
import microcontroller

# The RP2040 watchdog's scratch register 1, which nothing else uses, outlasts a restart but not a loss of
# power. Flash would wear.
SCRATCH = 0x40058010
RESTARTED = bytearray(b"ORRY")  # Unlike bytes it is word-aligned, as memorymap needs for a register.

# An RP2350 cannot tell a first fault from a second, so it rests: memorymap's ranges leave out its watchdog,
# and CircuitPython gives it no sleep memory.
if sys.platform == "RP2040":
    note = memorymap.AddressRange(start=SCRATCH, length=len(RESTARTED))
    if note[:] != RESTARTED:
        note[:] = RESTARTED
        microcontroller.reset()
