"""The `orrery` command: simulator, build, flash, records, decks and emulator."""
