"""Numbers printed on the game's components: asked for once, and remembered from game to game."""

from __future__ import annotations

import json

from orrery_rules.spacecorp.state import ERAS, ROWS, UNKNOWN

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.storage import Store
    from orrery_box.ui.dialogs import Text
    from orrery_rules.spacecorp import State

_BLOB = "printed"
_VERSION = 1


def amount(value: int) -> Text:
    return "value_unknown" if value == UNKNOWN else ("teracredits", value)


class Printed:
    def __init__(self, store: Store) -> None:
        self._store = store
        saved = json.loads((store.get(_BLOB) or b"{}").decode())
        # What a newer release has remembered is neither used nor replaced.
        self._is_newer = saved.get("version", 0) > _VERSION
        if self._is_newer or not saved:
            saved = {"faces": [UNKNOWN] * (len(ERAS) * ROWS), "colonies": {}}
        # The contracts' values, in the order of State.faces.
        self.faces: list[int] = saved["faces"]
        # The colony table: the adjustment for each number of colonies, which is a string.
        self.colonies: dict[str, int] = saved["colonies"]
        self._as_loaded = (list(self.faces), dict(self.colonies))

    def faces_for(self, state: State) -> list[int]:
        """A value that the game has copied in comes before the remembered one."""
        return [known if own == UNKNOWN else own for own, known in zip(state.faces, self.faces)]

    def save(self) -> None:
        if (self.faces, self.colonies) != self._as_loaded and not self._is_newer:
            values = {"version": _VERSION, "faces": self.faces, "colonies": self.colonies}
            self._store.put(_BLOB, json.dumps(values).encode())
