"""The player's bases, through the keys."""

import pytest

from support.made_up_tables import row
from support.spacecorp_box import playing


def build(player, site, *answers, value=0, refinery="No"):
    player.menu("I build at", site, *answers)
    player.set("P value", value)
    player.set("Refinery", refinery)
    player.press("ok")


@pytest.mark.parametrize(("answer", "paid"), [("Yes", 2), ("No", 0)])
def test_its_team_goes_home_and_is_paid_only_for_a_tile(answer, paid):
    player = playing(["Titan"] * 2)
    player.press("ok")
    build(player, "Titan", answer)
    assert (player.profit, player.box.state()["sites"]) == ((0, paid), {"Titan": "yours"})
    player.press("ok")
    player.expect("Titan: follow the Site table")


def test_produce_ticks_the_bases_and_only_the_heritage_outlasts_the_era():
    player = playing()
    build(player, "Luna", value=2, refinery="Yes")
    build(player, "Sisyphus", value=1)
    player.menu("Produce", "Luna", "Sisyphus")
    player.expect("You +4T")
    player.choose("OK")
    player.presses = 0
    player.press("menu", "ok", "ok")
    assert player.profit == (8, 0)
    player.menu("End the era", "End the era", 0, "Luna", "You", "Next")
    player.find("You hold 1st Beyond")
    player.go_home()
    player.menu("Produce")
    player.expect("P2+1 Heritage")
    assert not player.shows("Sisyphus")
    player.press("ok")
    assert player.profit == (11, 0)


def test_a_base_that_is_corrected_away_no_longer_produces():
    player = playing()
    build(player, "Luna", value=2)
    player.menu("Sites and Progress", "Luna", "Empty")
    player.go_home()
    player.menu("Produce")
    assert not player.shows("Luna")


def test_changing_a_setting_keeps_the_open_form():
    player = playing()
    player.menu("I build at", "Luna")
    player.set("P value", 3)
    player.menu("Settings", "Language", "Deutsch")
    for _ in range(3):
        if not hasattr(player.box.dialog, "fields"):
            player.press("back")
    assert player.box.dialog.answer() == [3, 0]


def told_cards(*sites, **options):
    """After a first turn, before which the player cannot have built."""
    player = playing(**options)
    player.tell("Offers", "All Offers")
    for site in sites:
        player.tell("Site", site)
    return player


def test_a_base_that_was_not_told_is_asked_for_once():
    player = told_cards("Luna")
    player.expect("Is your base there?")
    player.choose("Your base is there")
    player.expect("Luna: follow the Site table")
    player.tell("Site", "Luna")
    player.expect("Luna: follow the Site table")
    player.tell("Site", "Sisyphus")
    player.choose("No base of mine")
    player.expect("Sisyphus: place a team")
    player.tell("Site", "Sisyphus")
    player.expect("Sisyphus: draw a tile")


@pytest.mark.parametrize("tells", [True, False])
def test_one_who_tells_a_build_or_says_so_is_not_asked_again(tells):
    player = told_cards("Luna")
    player.choose("No base of mine" if tells else "No, stop asking")
    if tells:
        build(player, "Sisyphus")
    player.menu("End the era", "End the era", "No, there are more", 0, "Nobody", "Next", "OK")
    player.tell("Offers", "All Offers")
    player.tell("Site", "Ceres")
    player.expect("Ceres: place a team")


def test_a_row_for_an_empty_site_pays_only_once_that_is_certain():
    player = told_cards("Luna", tables={"site_actions": [row(None, "Empty", "A fee.", 2, when=["empty"])]})
    player.box.power_cut()
    player.expect("Luna: is your base there?")
    assert player.profit == (0, 0)
    player.choose("Answer")
    player.expect("Competition +2T")
    player.choose("No base of mine")
    assert player.profit == (0, 2)
