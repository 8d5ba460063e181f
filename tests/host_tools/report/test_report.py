import re
from pathlib import Path

import pytest

from orrery.assets.phrases import LANGUAGES, phrases
from orrery.games import host_game
from orrery.records import parse_record, read_record
from orrery.report import report_page
from support.commands import fails, succeeds
from support.pages import Page

EXAMPLES = Path(__file__).parents[3] / "docs" / "examples"
THREE = "anomalia; seat purple anomaly; seat red sts; seat blue sto"


def page_of(lines):
    return Page(report_page(parse_record(lines.split("; "))))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", ["anomalia", "spacecorp"])
def test_the_page_stands_alone_and_has_words_for_everything(game, language):
    html = report_page(read_record(EXAMPLES / f"{game}.txt"), language)
    found = Page(html)
    assert ("html", {"lang": language}) in found.elements
    assert not re.search(r"<script|<link|<img|\b(src|href)=|url\(|@import|https?:", html)
    assert phrases(language)["report", "what_happened"].template in found.text
    # A text that is missing shows as its id.
    assert not re.search("[a-z]_[a-z]", found.text)


def test_what_people_typed_stays_text():
    card = "<script>alert(1)</script> {{7*7}}"
    found = page_of(f'spacecorp; card mariners "{card}"; way deck; flip; profit player 1 o\'clock')
    assert card in found.text
    assert "O'clock 1 1" in found.rows
    assert "script" not in [tag for tag, _ in found.elements]


def test_corruption_is_shown_as_each_round_left_it():
    found = page_of(f"{THREE}; buy red; round; capture red; capture red; capture blue; round; reveal purple")
    assert found.rows[-3:] == [
        "1 Light 1 marker STS 0 markers STO",
        "2 Light 3 markers STS locked 1 marker STO",
        "3 Darkness 4 markers STS locked 2 markers STS",
    ]
    assert "The Anomaly leads" in found.text
    assert "0 of its own, and 30 for 2 STS players" in found.text


def test_sp_are_booked_to_their_source_beside_the_goal_the_estimates_and_the_alignment_points():
    found = page_of(
        f"{THREE}; goal power; points red 2 building; points red 3; points blue 1 luck; round; buy red; "
        "recolour red green; reseat green 3; estimate blue 30 2 8; setround 3; round"
    )
    for row in ("Build Ships – – 2", "Alignment 1 1 1", "luck – 1 –", "On the scoreboard – – 3", "SP 1 2 6"):
        assert row in found.rows
    assert {"Population 30", "SP 46", "Round 1 Blue", "Round 3 Purple Green"} <= set(found.rows)
    assert "2 Light 0 markers STO 1 marker STS" in found.rows
    assert "The galactic goal: Power." in found.text
    assert "With these estimates: Anomaly 62, Team 88." in found.text


def test_profit_is_booked_to_its_source_and_its_era():
    found = page_of(
        "spacecorp; produce 2 1; profit player 1 produce; face mariners 3 4; contract 3 competition; era 2; "
        "radiation; outbuild competition; era 0; profit player 1; end 5; reopen; end 3"
    )
    assert found.rows == [
        "Mariners Planeteers Starfarers Total",
        "Produce 4 · · 4",
        "Colonies · · 3 3",
        "Claims built on · 2 · 2",
        "Other · · 1 1",
        "Radiation · −2 · −2",
        "Total 4 · 4 8",
        "Mariners Planeteers Starfarers Total",
        "Contract 4 · · 4",
        "End of era 2 · · 2",
        "Total 6 · · 6",
        "Row Mariners Planeteers Starfarers",
        "3 Competition · ·",
    ]


def test_the_chart_follows_both_totals_below_zero_too():
    player, competition = page_of("spacecorp; profit player -1; era 4; profit player 4").lines()
    assert player == [(0, 80), (25, 100), (50, 100), (100, 20)]
    assert competition == [(0, 80), (25, 80), (50, 0), (100, 0)]


@pytest.mark.parametrize("lines", ["spacecorp", THREE])
def test_a_game_that_has_not_begun_gets_a_page(lines):
    found = page_of(lines)
    assert "Play has not begun" in found.text
    assert [len(line) for line in found.lines()] == [2, 2]


def test_a_game_with_no_part_of_its_own_gets_the_chart_and_the_history(monkeypatch):
    monkeypatch.setattr(host_game("spacecorp"), "story", None)
    found = page_of("spacecorp; profit competition 4")
    assert "In the lead: Competition" in found.text
    assert "0 : 4" in found.text


def test_the_command_writes_the_page(tmp_path):
    succeeds("report", EXAMPLES / "anomalia.txt", "--out", tmp_path / "new" / "page.html", "--language", "DE")
    assert "Das Team gewinnt" in (tmp_path / "new" / "page.html").read_text("utf-8")


def test_a_refusal_leaves_the_record_and_an_earlier_page_alone(tmp_path):
    record, out = tmp_path / "game.txt", tmp_path / "page.html"
    out.write_text("<html>earlier")
    record.write_text("spacecorp")
    assert "the record itself" in fails("report", record, "--out", record)
    assert "no language 'xx'" in fails("report", record, "--out", out, "--language", "xx")
    assert record.read_text() == "spacecorp"
    record.write_text("spacecorp\nradiation")
    assert "line 2: There is no radiation" in fails("report", record, "--out", out)
    assert out.read_text() == "<html>earlier"


def test_a_spacecorp_game_that_starts_late_has_only_the_eras_that_were_played():
    events = "spacecorp; start planeteers 20 25; face planeteers 8 3; contract 8 player; buy 2; era 2; end 3"
    page = Page(report_page(parse_record(events.split(";")), "en"))
    assert {"Starting profit 20 · 20", "Total 21 3 24", "8 You ·"} <= set(page.rows)
    assert "Mariners" not in page.text


def test_a_name_stands_in_the_tables_with_its_colour_beside_it():
    found = page_of(f'{THREE}; name red "<i>"; points red 2')
    assert {"<i> Red STS 1 2", "Purple <i> Blue"} <= set(found.rows)
    assert "2 from <i>, and 0 from Blue" in found.text
