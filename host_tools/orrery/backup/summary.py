"""A save's contents in words."""

from orrery.backup.contents import SETTINGS, Contents
from orrery.backup.names_file import names_in
from orrery.games import RULES, host_games
from orrery.messages import counted


def summary_lines(contents: Contents) -> list[str]:
    lines = []
    for name in RULES:
        running = contents.running(name)
        now = f"a running game of {counted(running.length, 'step')}" if running else "no running game"
        lines.append(f"{name}: {now}, {counted(len(contents.past(name)), 'past game')}")
    for game in host_games():
        lines += game.values_in_words(contents.values)
    if names := names_in(contents.values):
        lines.append(f"names: {', '.join(names)}")
    return [*lines, f"settings: {'saved' if contents.values.get(SETTINGS) else 'none saved'}"]
