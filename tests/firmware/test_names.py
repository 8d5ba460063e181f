"""Names: spelling them, giving them to seats, and showing them."""

import itertools
import json
import random

import pytest

from orrery.assets.phrases import LANGUAGES
from orrery.boards import BOARD_NAMES
from orrery.sim.flash import Flash, PowerCut
from orrery_box.shell.people import _keep, kept_names
from orrery_box.shell.spelling import COLUMNS, KEYS
from orrery_rules.names import ACCENTS, capital, person
from support.boxes import box_module, play, show
from support.named_games import SEATS, SIXTEEN, box_with, flash_with, game, spell

PEOPLE = ("Ana", "Bo", "Cy", "Di", "Ed")
SMALL_AND_COLOUR = pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])


def kept(player):
    return json.loads(player.box.table.store.get("names"))["names"]


def seated(player):
    return {colour: seat["name"] for colour, seat in player.box.state()["players"].items() if "name" in seat}


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_a_name_is_spelt_by_the_keys_of_each_board_and_survives_a_cut(board):
    player = play(box_with(board=board), "choose Settings; choose Names; choose New name")
    spell(player, "élx◀o-▲d✓")
    assert kept(play(player, "expect Élo-d; power-cut")) == ["Élo-d"]


@pytest.mark.parametrize("others", [["Ana"], SIXTEEN[:15]])
def test_a_cut_at_any_write_of_a_new_name_keeps_the_others(others):
    images, outcomes = flash_with(SEATS, names=others).images(), set()
    for operations in itertools.count():
        flash = Flash.from_images(*images, seed=operations + 1)
        store = flash.store()
        flash.cut_after(operations)
        try:
            _keep(store, [*others, "Noé"])
            store.make_room()
            break
        except PowerCut:
            outcomes.add(tuple(kept_names(Flash.from_images(*flash.images()).store())))
    assert outcomes == {(*others,), (*others, "Noé")}


@SMALL_AND_COLOUR
def test_every_key_has_its_glyph_in_both_cases(board):
    fonts = box_with(board=board).box.loop.screen.fonts
    assert len(KEYS) % COLUMNS == 0 and 127 not in fonts.encode(KEYS + capital(KEYS))


def test_a_name_that_is_empty_too_long_or_there_already_is_refused_and_stays_open():
    player = play(box_with(names=["ÖL"]), "choose Settings; choose Names; choose New name")
    for keys, message in (" ✓", "needs a letter"), ("öl✓", "there already"), ("l" * 10, "At most 12"):
        spell(player, keys)
        player.expect(message)
    spell(player, "✓")
    assert kept(player) == ["ÖL", "Ö" + "l" * 10]


def test_the_list_holds_sixteen_and_a_name_can_be_changed_or_removed():
    player = play(box_with(names=list("ABCDEFGHIJKLMNOP")), "choose Settings; choose Names; choose New name")
    play(player, "expect keeps 16 names; press ok; choose Settings; choose Names; choose A; choose Change")
    spell(player, "l✓")
    play(player, "choose B; choose Remove; choose Remove")
    assert kept(player) == ["Al", *"CDEFGHIJKLMNOP"]


def test_case_is_folded_without_the_help_that_circuitpython_lacks():
    from orrery_rules.names import _small

    latin = [letter for letter in map(chr, range(0xC0, 0x17F)) if len(letter.lower()) == 1]
    assert [chr(_small(ord(letter))) for letter in latin] == [letter.lower() for letter in latin]
    assert person(capital(ACCENTS)) == person(ACCENTS) and person("Strauß") == person("STRAUSS")


def set_up(player, names=None, count=5):
    """With `names`, the table asks for names, and its first seats take these."""
    play(player, f"choose Anomalia; select {count} players; press {'right' if names else 'ok'}")
    while player.box.dialog.title == "set_up":
        player.press("ok")
    for name in names or ():
        player.choose(name)
        player.press("ok")
    return until_home(player)


def until_home(player):
    while not player.box.dialog.is_home:
        player.press("ok")
    return player


def count_contacts(player):
    """Every key that goes down is noted, so that two keys held together are two presses."""
    contacts, contact = [], player.box.contact
    player.box.contact = lambda key, is_down: (contacts.extend([key] * is_down), contact(key, is_down))
    return contacts


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_names_cost_two_presses_a_seat_at_most_in_any_order_and_a_table_without_them_nothing(board):
    def presses(people, names=None):
        player = box_with(names=people, board=board)
        contacts = count_contacts(player)
        assert list(seated(set_up(player, names)).values()) == (names or [])
        return len(contacts)

    usual, chance = presses(()), random.Random(board)
    assert presses(SIXTEEN) == usual
    for length in (chance.randint(1, 4), chance.randint(5, 15), 16):
        people = chance.sample(SIXTEEN, length)
        order = chance.sample(people, min(5, length))
        assert presses(people, order) <= usual + len(order) * (1 if length <= 4 else 2)


@pytest.mark.parametrize("board", BOARD_NAMES)
def test_two_plain_keys_reach_each_name_of_any_list_whichever_are_taken(board):
    player, chance = box_with(board=board), random.Random(1)
    keys = player.box.table.keys
    for length in range(1, 17):
        for name in SIXTEEN[:length]:
            taken = set(chance.sample(SIXTEEN, 4)) - {name}
            picker = box_module(player, "shell.name_picker").NamePicker("", keys, SIXTEEN[:length], taken)
            for _ in range(1 if length <= 4 else 2):
                (action,) = (action for action, names in picker.groups if name in names)
                assert len(keys.cap(action)) == 1
                picker.press(action)
            assert picker.finished and picker.answer() == name


@pytest.mark.parametrize("board", BOARD_NAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_picker_shows_sixteen_of_the_widest_names_and_then_four_in_full(board, language):
    widest = [letter + "W" * 11 for letter in "ABCDEFGHIJKLMNOP"]
    player = play(box_with(names=widest, board=board, language=language), "choose SpaceCorp; press right")
    assert all(player.shows(name[:2]) for name in widest)
    player.press(player.box.dialog.groups[1][0])
    assert [player.shows(name[:10]) for name in widest] == [False] * 4 + [True] * 4 + [False] * 8


@SMALL_AND_COLOUR
def test_a_seat_can_stay_without_a_name_and_a_name_that_is_taken_is_not_offered_again(board):
    player = set_up(box_with(names=PEOPLE, board=board), ["Ed", "no name", "Ana"], count=3)
    assert seated(player) == {"purple": "Ed", "green": "Ana"}
    play(player, "press menu; choose New game; choose Start a new; choose New table; press right")
    play(player, "choose Next; choose Ed; press ok; expect Ana; expect Di")
    assert not player.shows("Ed")


def test_back_leaves_a_group_or_a_name_and_a_held_key_chooses_only_once():
    player = play(box_with(names=SIXTEEN), "choose Anomalia; press right; choose Next")
    play(player, "hold down 1500; expect Maximilian; press back; expect Ana, Bo; choose Kim; expect Colour")
    play(player, "press back; expect Kim; choose Tom; press ok up menu back; choose Bo; press ok ok")
    assert seated(until_home(player)) == {"purple": "Tom", "red": "Bo"}


@pytest.mark.parametrize("board", ["waveshare-lcd13", "breadboard-oled"])
def test_spacecorps_player_takes_a_name_in_two_presses_and_goes_without_in_none(board):
    def presses(people, steps):
        player = box_with(names=people, board=board)
        contacts = count_contacts(player)
        return until_home(play(player, f"choose SpaceCorp; select Practice; {steps}")), len(contacts)

    _, usual = presses((), "press ok")
    unnamed, count = presses(SIXTEEN, "press ok")
    assert count == usual and "name" not in unnamed.box.state()
    named, count = presses(SIXTEEN, "press right; choose Noé")
    assert count == usual + 2 and named.box.state()["name"] == "Noé"
    play(named, "power-cut; expect Noé; press ok menu; choose Who sits where; press ok; choose Kim")
    play(named, "choose Done; press menu; choose History; expect Kim plays; press back back undo")
    assert play(named, "wait 2500; expect Noé").box.state()["name"] == "Noé"


@pytest.mark.parametrize("language", LANGUAGES)
def test_large_scores_on_a_small_screen_give_way_to_their_sides_names(language):
    player = box_with(names=["Françoise"], board="macropad", language=language)
    player.box.table.settings["guidance"] = 0
    play(player, "choose SpaceCorp; select Practice; press right up ok; expect Françoise; press up down")


def test_the_history_never_offers_to_give_spacecorps_name_to_the_competition():
    player = play(box_with('spacecorp; name player "Ana"'), "press menu; choose History; press ok")
    assert player.shows("Insert") and not player.shows("Change")


def test_same_table_keeps_the_names_also_after_a_change_of_colour():
    player = box_with(game("Ana", "Bo", then="recolour red green; end"))
    play(
        player,
        "press menu; choose New game; expect Ana Bo Blue; choose Same table; choose Bo; press ok ok ok",
    )
    assert seated(player) == {"purple": "Ana", "green": "Bo"}
    assert player.box.state()["anomaly"] == "green"


@SMALL_AND_COLOUR
def test_scoreboard_reveal_history_and_verdict_show_the_names(board):
    player = box_with(game("Ana", "Zoë", "Cy", then="points red 3"), board=board)
    play(player, "power-cut; expect Zoë; press menu; choose Reveal; expect Zoë; expect Cy; press back")
    play(player, "choose History; expect Zoë (Red)")
    play(box_with(game("Ana", "Zoë", then="end"), board=board), "press ok; expect Zoë; expect Blue")


def test_a_name_follows_its_seat_through_a_change_of_colour_and_its_undo():
    player = box_with(game("Ana", "Bo", "Cy", then="points red 7"))
    play(
        player,
        "press menu; choose Corrections; choose Bo; set Colour Blue; press ok; expect Red is really Blue",
    )
    assert [entry.colour for entry in play(player, "press ok").box.dialog.entries] == [
        "purple",
        "blue",
        "red",
    ]
    lines = player.box.screen_text()
    assert lines.index("Bo") < lines.index("Cy")
    play(player, "press menu; choose History; find Bo (Red) +7; press back back undo")
    lines = player.box.screen_text()
    assert lines.index("Bo") < lines.index("Cy") and seated(player)["red"] == "Bo"


@pytest.mark.parametrize("then", ["points red 1", "end"])
def test_seats_are_named_during_a_game_or_after_its_end_and_undo_takes_that_back(then):
    player = box_with(game("Ana", then=then), names=["Ana", "Bo"])
    play(player, "press menu; choose Who sits where; choose Red; choose Bo; choose Blue; choose New name")
    spell(player, "cy✓")
    play(player, "choose Purple; choose Bo; choose Done; expect Cy")
    assert seated(player) == {"purple": "Bo", "red": "Ana", "blue": "Cy"}
    assert player.box.state()["finished"] == (then == "end") and kept(player) == ["Ana", "Bo", "Cy"]
    play(player, "press undo undo; wait 2500; expect Blue")
    assert seated(player) == {"purple": "Ana", "red": "Bo"}


def test_a_name_that_is_spelt_like_a_colour_outlasts_a_mend_of_that_colour():
    player = play(box_with(game("red", "Bo")), "press menu; choose History; press ok; choose Change")
    player.press(*["down"] * 2, "right", "ok")
    play(player, "wait 500; choose Confirm; wait 500")
    assert seated(player) == {"purple": "red", "green": "Bo"}


@SMALL_AND_COLOUR
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_widest_names_cut_no_text_short(board, language):
    """A strict box raises at the first screen that does."""
    seats = f"{SEATS}; seat orange sts; seat yellow sto; story wars"
    colours = ("purple", "red", "blue", "orange", "yellow")
    names = "; ".join(
        f'name {colour} "{letter}{"W" * 11}"' for colour, letter in zip(colours, "MWOÖQ", strict=True)
    )
    player = box_with(f"{seats}; {names}", board=board, language=language)
    play(player, "wait 21000; press down right ok ok ok menu; choose Reveal; press ok down ok; choose Reveal")
    player.press(*["down", "ok", "menu"] + ["ok"] * 14 + ["undo", "back", "back", "back", "down", "menu"])
    assert player.box.console == []


def test_names_that_would_be_cut_to_the_same_give_way_to_their_colours():
    player = box_with(game("Al", "Christiane W", "Christiane M"))
    play(player, "expect Red; expect Blue")
    assert not player.shows("Chr")


def test_a_person_with_two_seats_is_never_shown_as_the_other_seats_colour():
    assert not box_with(game("Al", "Christiane W", "Christiane W")).shows("Red")


@SMALL_AND_COLOUR
def test_a_name_in_the_corner_gives_way_to_a_long_title(board):
    player = box_with(game("W" * 12), board=board, language="de")
    show(player, box_module(player, "ui.dialogs").Page("ship", (), corner="purple"))
    player.expect("Schiffe zerstört W")
