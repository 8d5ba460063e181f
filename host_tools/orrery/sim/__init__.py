"""The box on a computer: the real firmware over simulated buses, pins, flash and clock."""
