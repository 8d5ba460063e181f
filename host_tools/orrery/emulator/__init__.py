"""Real CircuitPython on an emulated RP2040, watched from outside."""
