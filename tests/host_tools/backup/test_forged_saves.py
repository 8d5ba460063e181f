"""Saves that were changed in ways that keep their checksums right."""

import random
from struct import pack, unpack_from

import pytest

from orrery.backup.images import Images, read_images, write_images
from orrery.commands.doctor import _contents
from orrery.sim.box import SimulatedBox
from orrery.sim.flash import Flash
from orrery.sim.player import Player
from orrery_box.storage.file.blocks import BLOCK, CATALOG, PAYLOAD, SHADOW, chain_size, sealed
from orrery_box.storage.file.catalog import HEAD_END, RUNNING, Catalog, blocks_for
from orrery_box.storage.file.writing import write_catalog
from orrery_rules import anomalia, spacecorp
from orrery_rules.core import changes_between
from support.commands import fails, run, succeeds
from support.long_games import made_up_deck, play
from support.made_up_tables import PACKED_TABLES
from support.used_saves import held

ODD_NUMBERS = (-32768, -2, -1, 0, 3, 7, 9, 99, 255, 32767)
SCRIPT = "screen\npress down\npress menu\nscreen\npress back\nstate\n"


def sound_save(game):
    flash = Flash()
    store = flash.store()
    store.put("deck", made_up_deck())
    store.put("tables", PACKED_TABLES)
    store.put("settings", f'{{"version": 1, "language": "en", "game": "{game}"}}'.encode())
    for rules, deck in ((anomalia, b""), (spacecorp, made_up_deck())):
        play(store, rules, 12, deck, seed=1)
        store.retire(rules)
        play(store, rules, 25, deck, seed=3)  # No game of the backup begins like these.
    store.make_room()
    return flash.images()


@pytest.fixture(scope="module")
def sound():
    return [sound_save("anomalia"), sound_save("spacecorp")]


def with_a_packet(flash, chance):
    cells = [
        pack("<Bh", chance.randrange(30), chance.choice(ODD_NUMBERS)) for _ in range(chance.randrange(3))
    ]
    head = pack("<BhbB", chance.choice((0, 1, 1, 2, 9)), chance.choice((0, 0, -3, 500)), 0, len(cells))
    flash.store()._log.add(head + b"".join(cells))
    return flash.images()


def with_a_cell(flash, chance):
    blocks = flash.store().blocks
    catalog = Catalog(blocks)
    items = list(catalog.items())
    game = chance.choice([item for item in items if item.kind == RUNNING])
    at = 2 * chance.randrange(chance.choice((16, len(game.cells) // 2)))
    game.cells = game.cells[:at] + pack("<h", chance.choice(ODD_NUMBERS)) + game.cells[at + 2 :]
    write_catalog(blocks, catalog.file_id, catalog.generation, items)
    return flash.images()


def with_a_value(flash, chance):
    name = chance.choice(("settings", "deck", "tables", "printed"))
    old = flash.store().get(name) or b""
    odd = (
        b"[]",
        b'{"version": 1, "game": "SpaceCorp", "language": "en"}',
        old[: len(old) // 3],
        b"\1" + b"\xff" * 40,
    )
    flash.store().put(name, chance.choice(odd))
    return flash.images()


def with_a_byte(flash, chance):
    """Of a game's steps, a value or a deck, or of the catalog."""
    catalog = Catalog(flash.store().blocks)
    chain = chance.choice(
        [chain for item in catalog.items() for chain in (item.chain, item.attachment) if chain[4:]]
    )
    start, size = unpack_from("<H", chain, 4)[0] * BLOCK, BLOCK
    at = chance.randrange(min(chain_size(chain), PAYLOAD))
    if chance.random() < 0.3:
        start, size, at = (
            CATALOG * BLOCK,
            blocks_for(catalog._end) * BLOCK,
            chance.randrange(HEAD_END, catalog._end),
        )
    save, nvm = flash.images()
    save = bytearray(save)
    save[start + at] = chance.choice((0, 1, 127, 255, chance.randrange(256)))
    save[start : start + size] = sealed(bytes(save[start : start + size - 4]))
    save[SHADOW * BLOCK] = 0  # It would mend the block.
    return bytes(save), nvm


def forged(sound, seed):
    chance = random.Random(seed)
    forge = (with_a_packet, with_a_cell, with_a_value, with_a_byte, with_a_byte)[seed % 5]
    return Images(*forge(Flash.from_images(*chance.choice(sound)), chance))


@pytest.mark.parametrize("seed", range(40))
def test_the_box_and_the_commands_open_them_or_say_why_not(sound, backup, tmp_path, seed):
    images, folder = forged(sound, seed), tmp_path / "forged"
    write_images(folder, images)
    (tmp_path / "look.keys").write_text(SCRIPT)
    for command in (["pull", tmp_path / "pulled"], ["sim", "--script", tmp_path / "look.keys"]):
        code, output = run(*command, "--data", folder)
        assert code == 0 or "damaged" in code or "newer" in code, code
        assert "Traceback" not in output
        assert read_images(folder) == images
    assert list(_contents(images))
    # Other games are running in this backup, so it is refused whether or not the save opens.
    assert "Nothing was changed. With --replace" in fails("restore", backup, "--data", folder)
    assert read_images(folder) == images
    run("restore", tmp_path / "pulled", "--data", tmp_path / "elsewhere")
    succeeds("restore", backup, "--data", folder, "--replace")
    assert len(held(folder).games) == 4


def test_a_state_that_its_steps_do_not_lead_to_is_unreadable(sound, tmp_path):
    flash = Flash.from_images(*sound[0])
    no_seats = pack("<BhbBBh", 0, 0, 0, 1, 0, 0)
    flash.store()._log.add(no_seats)
    write_images(tmp_path, Images(*flash.images()))
    (tmp_path / "look.keys").write_text("expect Save unreadable\n")
    assert succeeds("sim", "--data", tmp_path, "--script", tmp_path / "look.keys") == ""
    assert read_images(tmp_path) == flash.images()


def with_a_card_that_is_no_text(store):
    play(store, spacecorp, 1, made_up_deck().replace(b"Site 1", b"Site\x9a1"))


def with_a_site_that_is_also_progress(store):
    play(store, spacecorp, 1, made_up_deck().replace(b"Site ", b"S\xffte "))
    journal = store.running(spacecorp)
    state = spacecorp.State(journal.cells[:], journal.attachment)
    for event in (("flip",), ("act", "rewarded")):
        spacecorp.apply(state, event)
        journal.append([(event, changes_between(journal.cells, state.cells()))])


def with_an_event_that_lacks_its_values(store):
    store.running(spacecorp).append([(("profit",), [])])


def with_tables_that_are_cut_short(store):
    store.put("tables", PACKED_TABLES[:3])


@pytest.mark.parametrize(
    ("forge", "keys"),
    [
        (with_a_card_that_is_no_text, "ok"),
        (with_a_site_that_is_also_progress, ""),
        (with_an_event_that_lacks_its_values, "menu up ok"),
        (with_tables_that_are_cut_short, "menu down ok"),
    ],
)
def test_nonsense_that_a_later_screen_meets_is_no_crash_of_the_program(sound, forge, keys):
    flash = Flash.from_images(*sound[1])
    forge(flash.store())
    images, player = flash.images(), Player(SimulatedBox(data=flash, strict=False))
    for key in keys.split():
        if not player.shows("Save unreadable"):
            player.press(key)
    player.expect("Save unreadable")
    assert flash.images() == images


@pytest.mark.parametrize("value", [b"[]", b"\1\xff", b'{"version": 1, "fac'])
def test_remembered_numbers_that_make_no_sense_count_as_missing(sound, value):
    flash = Flash.from_images(*sound[1])
    flash.store().put("printed", value)
    player = Player(SimulatedBox(data=flash))
    player.press("menu")
    player.choose("Contracts")
    assert len(player.box.dialog.entries) >= 7


def test_settings_that_name_no_game_or_language_lead_to_the_list_of_games(tmp_path):
    Flash(tmp_path).store().put("settings", b'{"version": 1, "game": "SpaceCorp", "language": "DE"}')
    (tmp_path / "look.keys").write_text("choose Anomalia\n")
    assert succeeds("sim", "--data", tmp_path, "--script", tmp_path / "look.keys") == ""


def test_a_log_that_names_a_game_that_is_not_there_gives_the_last_good_state(backup, data, tmp_path):
    good = held(data).games
    Flash(data).store()._log.add(pack("<BhbB", 5, 0, 0, 0))
    (tmp_path / "look.keys").write_text("state\n")
    assert "last good action" in succeeds("sim", "--data", data, "--script", tmp_path / "look.keys")
    assert "damaged" in succeeds("pull", tmp_path / "pulled", "--data", data)
    assert held(data).games == good
    succeeds("restore", backup, "--data", data, "--replace")
    assert (held(data).games, held(data).damaged) == (good, False)
