"""What home says of the owner's rows for the acting card."""

from __future__ import annotations

from orrery_box.ui.dialogs import Text, plain
from orrery_rules.spacecorp.competition_turn.cases import case_paid, fitting_cases
from orrery_rules.spacecorp.state import COMPETITION, SIDES, State
from orrery_rules.spacecorp.tables import BASES, OFFERS, Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from orrery_box.games.spacecorp.competition_turn.view import View


def case_words(state: State, rows: Sheet, view: View) -> list[Text]:
    """Nothing if no row can hold. The view learns of the sheet, and of a question that it leaves open."""
    fitting, known = fitting_cases(state, rows)
    if not fitting:
        return []
    view.sheets.append(rows.which)
    paid = case_paid(state, rows.which)
    if known is not None:
        words, view.knows_case = _known_case(rows, known, paid), True
        is_open = rows.asks(known) or bool(rows.amount(known))
    elif rows.which == OFFERS or (rows.size == 1 and not rows.whens()[0]):
        words = [plain(rows.text(row)) for row in fitting]
        is_open = any([rows.asks(row) for row in fitting])
    else:
        words = ["case_is_paid" if paid else "pick_base" if rows.which == BASES else "pick_case"]
        is_open = True
    if is_open and not paid:
        view.asks = True
        view.open_sheets += (rows.which,)
    view.follows_gains = view.follows_gains or is_open
    return words


def _known_case(rows: Sheet, row: int, paid: list[int] | None) -> list[Text]:
    """Who was paid comes first, since a long text may be cut off."""
    words = plain(rows.text(row) or rows.cases()[row])
    if not paid:
        return [words]
    gains: list[Text] = [("case_has_paid", side, gain) for side, gain in zip(SIDES, paid) if gain]
    payee = rows.payee(row)
    was_this_row = rows.asks(row) or paid[COMPETITION if payee is None else payee] == (rows.amount(row) or 0)
    return gains + [words] if was_this_row else gains or ["case_is_paid"]
