"""The owner's settings, kept in the store as JSON."""

import json
from typing import Any

from orrery_box.storage import Store

VERSION = 1
DEFAULTS = {
    "language": "",
    "game": "",
    "guidance": 1,
    "brightness": 3,
    "lights": 0,  # As many as the board's file says.
    "flipped": 0,
    "dim_minutes": 5,
    "keep_awake": 1,
    "table_view": 1,
}


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        try:
            self._values = dict(json.loads((store.get("settings") or b"{}").decode()))
        except (ValueError, TypeError):
            self._values = {}
        self.harmless_writes = 0  # Those of the store's that leave every question as it was.
        self.changed = True  # Until the box has acted on them.

    def __getitem__(self, name: str) -> Any:
        value = self._values.get(name)
        return value if isinstance(value, type(DEFAULTS[name])) else DEFAULTS[name]

    def __setitem__(self, name: str, value: Any) -> None:
        """Names that only a later version knows are kept."""
        if value != self[name] or not self._values:
            # A power bank's pulses show in the lights, so a new box does without until they are asked for.
            values = dict(self._values or {"keep_awake": 0})
            values[name] = value
            values.setdefault("version", VERSION)
            before = self._store.writes
            self._store.put("settings", json.dumps(values).encode())
            if name not in ("game", "guidance"):
                self.harmless_writes += self._store.writes - before
            self._values, self.changed = values, True
