from hypothesis import given
from hypothesis import strategies as st

from orrery.assets.catalogue import say
from orrery_box.games.spacecorp import describe
from orrery_rules.core import Refusal
from orrery_rules.spacecorp import State, apply
from orrery_rules.spacecorp.record import GRAMMAR
from support.spacecorp import EVENTS, event_of, game, numbered_deck, play
from support.spacecorp_box import playing

# Each event, in a place where it is allowed, with its line in the history.
STORY = {
    "way deck": "New game: My deck",
    "seed 1": None,
    "start mariners": "Start in Mariners at 0:0",
    "table starfarers": None,
    "name player Zoë": "Zoë plays.",
    "ventures": "Ventures: eight contracts",
    "beyond player": "1st Beyond: You",
    "profit player 3": "You +3T",
    "profit competition 2 site": "Competition +2T: Site",
    "flip": "Flip: Site 4",
    "site 5 team": "Site 4: Its team",
    "act placing": None,
    "case 2": None,
    "copies 1 1": None,
    "reward 1 2": None,
    "noted": "Card noted",
    "pays 3 site": "Competition +3T: Site",
    "retract": "1T taken back",
    "take 0 competition 2": "Competition +2T: Progress",
    "deny contract": "No contract",
    "offers 1": "Competition +1T: 1 Upgrade",
    "again": "Again: Site 3",
    "done": None,
    "draw": "Drawn: Site 5",
    "ontop": "Card back on top",
    "aside 2": "2 set aside, 2 left",
    "putback": "2 shuffled in, 4 left",
    "produce 3 2": "You +5T: P3 and 2 Refineries",
    "outbuild player": "Competition +2T: take its team off",
    "outbuild competition": "You +2T: base on your claim",
    "face mariners 1 2": "Contract 1 shows 2T (Mariners)",
    "face mariners 3 1": "Contract 3 shows 1T (Mariners)",
    "fulfil 3": "Competition +1T: the rest of contract 3",
    "holder mariners 2 player": "Mariners contract 2: You",
    "era 3": "Mariners over: Competition +3T",
    "face planeteers 1 4": "Contract 1 shows 4T (Planeteers)",
    "contract 1 player": "You +6T: contract 1",
    "radiation": "You -2T: radiation",
    "topup 4 6": "You -2T: value 4 raised to 6",
    "buy 1": "You -1T: value bought",
    "era 0": "Planeteers over: Competition +0T",
    "build 0 2 1": "You build: Another site, P2",
    "ticked 2": None,
    "heritage 1": "A new heritage pair",
    "spell 0 3": None,
    "shows offers 13": "Flip: Offers 1&3",
    "whole": "Its whole deck",
    "orion player": "You +5T: first in the Orion Arm",
    "orion competition": "Competition +2T: Orion Arm",
    "end -20": "Colonies -20T. Bought out",
    "reopen": "Game reopened: you +20T",
}


def words(text, language="en"):
    return say(text, "spacecorp", language).replace("−", "-").replace("’", "'")


def test_the_history_names_cards_and_reasons():
    player = playing(["Offers 2&3"] * 2)
    player.press("ok", "right", "right")
    player.menu("History")
    player.find("Competition +2T: Offers")
    player.find("Flip: Offers 2&3")


def test_every_event_has_its_line_in_the_history():
    assert {line.split()[0] for line in STORY} == set(GRAMMAR)
    state = game(cards=numbered_deck(6))
    told = {}
    for line in STORY:
        before = State(state.cells(), state.attachment)
        play(state, line)
        text = describe(event_of(line), before, state)
        told[line] = text and words(text)
    assert told == STORY


@given(st.lists(EVENTS, min_size=20, max_size=60), st.sampled_from(["en", "de", "fr"]))
def test_every_note_and_refusal_can_be_said(events, language):
    state = game(cards=numbered_deck(5))
    for event in events:
        try:
            notes = apply(state, event)
        except Refusal as refusal:
            notes = [refusal.args]
        for note in notes:
            assert "_" not in words(note, language)
