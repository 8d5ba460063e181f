"""Restarts the box after a fault in CircuitPython itself, such as a hard fault.

Only once for each power-on: a fault that repeats must leave the board at rest, where a computer can reach it.
"""

import sys

import memorymap
import microcontroller

# The watchdog's scratch register 1, which nothing else uses, outlasts a restart but not a loss of power.
# Flash would wear, and the RP2350 has no sleep memory.
SCRATCH = 0x40058010 if sys.platform == "RP2040" else 0x400D8010
RESTARTED = bytearray(b"ORRY")  # Unlike bytes it is word-aligned, as memorymap needs for a register.

try:
    note = memorymap.AddressRange(start=SCRATCH, length=len(RESTARTED))
except ValueError:
    # CircuitPython lists no range for the RP2350's watchdog, although 10.2 lets it pass. With no
    # note a fault could repeat for ever, so the board rests.
    pass
else:
    if note[:] != RESTARTED:
        note[:] = RESTARTED
        microcontroller.reset()
