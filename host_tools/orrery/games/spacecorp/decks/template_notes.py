"""The notes in a template. They are ours, so reading does not name them as unused."""

DECK_HELP = (
    "Type each Competition card once, as it is printed. Add rows as you need them.",
    "Sites: a name, a number or both. Put a slash between two sites.",
    "Offers: the word Offers and the slots joined by &, or All Offers.",
    "Other actions: join them with &. Keep a Progress action's asterisk.",
    "Copies: leave it empty for one.",
)
_PICKED = (
    "Case: a few words that you will pick it by. Text: what to do.",
    "Amount: a number, or ask. Who: you or Competition; empty is the side whose turn it is.",
)
_OPTIONAL = "This sheet is optional. An empty era means all eras."
_WHEN = "When: empty, its team, its base, your base or your team. The box then picks the row itself."
_OWN_HELP = {
    "sites": ("Case: the site's number. Text: its name.",),
    "colonies": ("Case: the number of colonies, or a range such as 3-4 or 10+. Amount: the adjustment.",),
    "progress": ("Case: the letters on the card. Text: its name and condition. Amount: its reward.",),
    "site_actions": (*_PICKED, _WHEN),
    "offers": ("Text: what an Offer card pays in that era. Leave the case empty.",),
    "set_up": ("Text: one step of that era's set-up in each row. Leave the case empty.",),
} | dict.fromkeys(("discovery_and_contract", "bases", "edges"), _PICKED)
TABLE_HELP = {table: (*notes, _OPTIONAL) for table, notes in _OWN_HELP.items()}
TABLE_HELP["contracts"] = (
    "Under each era: the printed value. Its text, such as the contract's name, is optional.",
    "Add a row 8 for Ventures. This sheet is optional.",
)
_OF_EARLIER_TEMPLATES = (
    "Case: a few words that you will pick it by. Text: what to do. Amount: what the Competition gains.",
    "Case: the row; add 8 for Ventures. Text: the contract's name. Amount: its printed value.",
)
NOTES = {note for notes in (DECK_HELP, *TABLE_HELP.values(), _OF_EARLIER_TEMPLATES) for note in notes}
