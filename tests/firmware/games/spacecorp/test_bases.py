"""The player's bases, through the keys."""

import pytest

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
