"""Enters the model's evenings through the keys, and holds the box against the model after every turn.

    PYTHONPATH=tests python -m support.spacecorp_evenings [EVENINGS] [deck|table]

Every second owner has typed their tables, and two in three tell the box where they build.
"""

import re
import statistics
import sys
from collections import Counter

from orrery.boards import REFERENCE_BOARD
from orrery.decks import Deck, parse_card
from orrery.sim.box import SimulatedBox
from orrery_rules.spacecorp.deck_format import is_complete, unpack_deck
from orrery_rules.spacecorp.shuffle import shuffled
from support.shown_profit import ProfitWatcher
from support.spacecorp_box import SoloPlayer
from support.spacecorp_table import ERAS, Card, TableModel

KINDS = ("deck", "table")


class _WatchfulSoloPlayer(ProfitWatcher, SoloPlayer):
    pass


class Evening:
    def __init__(self, seed, kind, board=REFERENCE_BOARD):
        self.model, self.seed, self.is_dealt = TableModel(seed), seed, kind == "deck"
        self.chance, self.has_tables, self.tells_builds = self.model.chance, seed % 2 == 1, seed % 3 > 0
        self.stops_questions = self.tells_builds or seed % 12 > 5
        cards = {name: [parse_card(era.text(card)) for card in era.cards] for name, era in self._eras()}
        deck = Deck(
            cards if self.is_dealt else {}, tables=self.model.owners_tables() if self.has_tables else {}
        )
        deck = deck if self.is_dealt or self.has_tables else None
        box = SimulatedBox(board, language="en", seed=seed, deck=deck)
        self.player = _WatchfulSoloPlayer(box, deck and deck.tables)
        self.told = set()  # The printed values and rewards that the box has had to ask for.
        self.met_conditions = set()
        self.tiles = []  # The player's: its name on the box, its P value and its Refineries.

    def _eras(self):
        return zip(ERAS, self.model.eras, strict=True)

    def play(self):
        """Gives the number of presses."""
        player = self.player
        player.follow("SpaceCorp", "My deck" if self.is_dealt else "Table cards")
        for number, era in enumerate(self.model.eras):
            self.number, self.era = number, era
            self.untold = set()  # The player's bases of which the box has not heard.
            self.pile = [self.era.cards[n] for n in shuffled(len(self.era.cards), self.seed, self.number)]
            while self.pile:
                self.competition_turn()
                self.check_profits()
                self.player_turn()
                self.check_profits()
            self.check_sites()
            self.end_era()
            self.check_profits()
        assert player.game.finished
        if not self.is_dealt:
            self.check_deck()
        return player.presses

    def check_profits(self):
        assert self.player.profit == tuple(self.model.profit.values()), self.player.box.screen_text()

    def check_sites(self):
        believed = {
            int(name.split()[0]): there for name, there in self.player.box.state().get("sites", {}).items()
        }
        for site in set(self.era.names) - self.untold:
            assert believed.get(site) == self.era.board.get(site), (site, believed, self.era.board)

    def check_deck(self):
        packed = self.player.box.table.store.get("deck")
        assert is_complete(packed)
        for name, era in self._eras():
            learnt = Counter(map(_as_model_card, unpack_deck(packed)[name]))
            assert learnt == Counter(era.cards)

    def name(self, site):
        return f"{site} {self.era.names[site]}" if self.is_dealt or self.has_tables else f"Site {site}"

    def pay(self, side, amount):
        """By hand, with the side that home names."""
        self.model.profit[side] += amount
        if amount and not self.player.shows("± You" if side == "player" else "± Competition"):
            self.player.press("up")
        self.player.press(*["right"] * amount)

    def competition_turn(self):
        card = self.pile.pop(0)
        if self.is_dealt:
            self.player.choose("Flip")
        else:
            self.tell(card)
        while card.sites:
            card = self.past_two_bases(card)
            if card is None or card.sites:
                return card and self.act_at_site(card)
        if card.row:
            return self.contract_card(card)
        if card.progress:
            self.progress_card(card)
        return self.pay("competition", self.chance.randint(0, min(2, len(card.slots))))

    def past_two_bases(self, card):
        """The card that acts. The player speaks up where the box names a site with their base."""
        while card and card.sites:
            for site in card.sites * 2:
                self.answer_for_own_base()
                if site in self.untold and self.is_named(card, site):
                    self.player.object("Your base is there")
                    self.untold.remove(site)
            self.answer_for_own_base()
            if self.era.acting_site(card):
                break
            if not self.is_dealt:
                return self.player.expect("flip another card")
            card = self.pile.pop(0) if self.pile else None
        return card

    def answer_for_own_base(self):
        """One who tells their builds says so at the first question. Of the others, every second does too."""
        while self.player.shows("Is your base there?"):
            site = int(re.search(r"\d+", self.player.box.screen_text())[0])
            if site in self.untold:
                self.player.choose("Your base is there")
                self.untold.remove(site)
            else:
                self.player.choose("No, stop asking" if self.stops_questions else "No base of mine")

    def is_named(self, card, site):
        is_up = not self.is_dealt or self.player.shows(f"▤ {len(self.pile)}")
        return is_up and any(self.player.shows(f"{self.name(site)}: {verb}") for verb in ("place", "draw"))

    def act_at_site(self, card):
        site = self.era.acting_site(card)
        there = self.era.board.get(site)
        if there is None:
            self.era.board[site] = "team"
            self.player.expect(f"{self.name(site)}: place a team")
        elif there == "team":
            self.era.board[site] = "base"
            self.player.expect(f"{self.name(site)}: draw a tile")
            self.pay("competition", self.chance.choice((0, 0, 1, 1, 2, 3)))
        elif self.has_tables:
            self.model.profit["competition"] += self.model.site_pays[there]
        else:
            self.player.expect("Site table")
            self.pay("competition", self.model.site_pays[there])

    def contract_card(self, card):
        if card.row not in self.era.holders:
            is_fulfilled = card.row in self.era.open_rows() and self.chance.random() < 0.6
            if is_fulfilled:
                self.claim("It fulfils", card.row, "competition")
            else:
                self.player.choose("No contract")

    def claim(self, label, row, side):
        if self.is_asked((self.number, row)):
            if side == "player":
                self.player.select(label)
            self.player.set_printed_value(self.era.values[row])
        self.player.choose(label)
        for era in self.model.paying_eras(self.number, row):
            if self.is_asked((era, row)):
                self.player.enter(self.model.eras[era].values[row])
        self.model.claim(self.number, row, side)

    def is_asked(self, fact):
        is_new = not self.has_tables and fact not in self.told
        self.told.add(fact)
        return is_new

    def progress_card(self, card):
        name = card.progress
        if card.starred and self.model.copies[name] and name not in self.met_conditions:
            is_met = self.chance.random() < 0.6
            self.player.choose("Condition is met" if is_met else "Condition not met")
            if not is_met:
                return
            self.met_conditions.add(name)
        if self.model.take_progress(name, "competition") and self.is_asked(name):
            self.player.enter(self.model.rewards[name])

    def tell(self, card):
        player, era = self.player, self.era
        if len(card.sites) == 1:
            if not player.tell("Site", self.name(card.sites[0])):
                player.enter(card.sites[0])
        elif card.sites:
            if not player.tell("Two sites", "Site " + "/".join(map(str, card.sites))):
                for site in card.sites:
                    self.choose_site(site)
        elif card.row:
            player.tell("Discovery", f"Contract {card.row}")
        elif not card.progress:
            if not player.tell("Offers", era.text(card)):
                self.tick_slots(card)
        elif not player.tell("Progress", era.text(card)):
            self.choose_progress(card.progress, "Spell it")
            player.choose(card.progress + "*" * card.starred)
            if not player.choose_if_listed(era.text(Card(slots=card.slots)), "Other Offers"):
                self.tick_slots(card)

    def tick_slots(self, card):
        self.player.follow(*[f"Offer {slot}" for slot in card.slots], "OK")

    def choose_site(self, site):
        if not self.player.choose_if_listed(self.name(site), "By its number"):
            self.player.enter(site)

    def choose_progress(self, name, otherwise):
        if not self.player.choose_if_listed(name, otherwise):
            self.player.set("Kind", "Adaptation" if name[0] == "A" else "Breakthrough")
            for place, letter in enumerate(name[2:], 1):
                self.player.set(f"Letter {place}", letter)
            self.player.press("ok")

    def player_turn(self):
        actions = (self.explore, self.build, self.produce, self.contract, self.radiation, self.progress, None)
        (action,) = self.chance.choices(actions, (10, 9, 13, 8, 3, 2, 55))
        if action:
            action()

    def explore(self):
        self.pay("player", self.chance.randint(1, 2))

    def build(self):
        free = [site for site in self.era.names if not self.era.has_base(site)]
        if not free:
            return
        site, chance = self.chance.choice(free), self.chance
        has_team = site in self.era.board
        is_claimed, value = has_team and chance.random() < 0.5, chance.randint(0, 3)
        refineries = int(value and chance.random() < 0.3)
        self.era.board[site] = "yours"
        if value:
            self.tiles.append((self.name(site), value, refineries))
        if not self.tells_builds:
            self.untold.add(site)
            self.pay("competition", 2 * is_claimed)
            return
        self.player.menu("I build at")
        self.choose_site(site)
        if has_team:
            self.player.choose("Yes" if is_claimed else "No")
        self.model.profit["competition"] += 2 * is_claimed
        if value:
            self.player.set("P value", value)
        if refineries:
            self.player.set("Refinery", "Yes")
        self.player.press("ok")

    def produce(self):
        producing = [tile for tile in self.tiles if self.chance.random() < 0.8]
        if not producing:
            return
        player = self.player
        value, refineries = sum(tile[1] for tile in producing), sum(tile[2] for tile in producing)
        self.model.profit["player"] += value + refineries
        player.menu("Produce")
        if self.tells_builds:
            for field, tile in zip(player.box.dialog.fields, self.tiles, strict=False):
                if field.value != (tile in producing):
                    player.choose(_label(tile))
            if player.box.dialog.on_tick_box:
                player.select("OK")
        else:
            for field, label, wanted in zip(
                player.box.dialog.fields, ("P v", "Ref"), (value, refineries), strict=True
            ):
                if field.value != wanted:
                    player.set(label, wanted)
        player.expect(f"You +{value + refineries}T")
        player.press("ok")

    def contract(self):
        if rows := self.era.open_rows():
            row = self.chance.choice(rows)
            self.player.menu("Claim a contract")
            self.claim(f"{row} Sample" if self.has_tables else f"Contract {row}", row, "player")

    def radiation(self):
        if self.number and self.model.profit["player"] >= 3:
            self.model.profit["player"] -= self.number + 1
            self.player.menu("Radiation")

    def progress(self):
        """One of the cards that this era's deck names, of which both copies are left."""
        names = sorted(
            {card.progress for card in self.era.cards if self.model.copies.get(card.progress) == 2}
        )
        if names:
            name = self.chance.choice(names)
            self.player.menu("Other actions", "Progress")
            if self.has_tables:
                self.player.choose(name)
            elif self.player.shows("Which card?"):
                self.choose_progress(name, "Another card")
            else:
                self.choose_progress(name, None)
            self.model.take_progress(name, "player")
            if self.is_asked(name):
                self.player.enter(self.model.rewards[name])
            elif not self.player.box.dialog.is_home:
                self.player.choose(f"+{self.model.rewards[name]}T")

    def end_era(self):
        player, is_last = self.player, self.number == len(ERAS) - 1
        labels = ("End", "End the game") if is_last else ("End era",)
        player.follow(*labels if self.is_dealt else ("Its card", "No card is left"))
        while player.shows("Was that a contract?"):  # A claim's 2T were entered during a contract's card.
            player.choose("No contract")
        if not self.is_dealt:
            player.choose("Its whole deck")
        if is_last:
            colonies = self.chance.randrange(len(self.model.colony_table))
            self.model.profit["player"] += self.model.colony_table[colonies]
            player.follow(colonies, *[] if self.has_tables else [self.model.colony_table[colonies]])
            return
        production = self.chance.randint(0, 4)
        self.model.profit["competition"] += production
        player.enter(production)
        if self.tiles:
            kept = self.chance.choice(self.tiles)
            if self.tells_builds:
                player.choose(_label(kept))
            self.tiles = [("Heritage", *kept[1:])]
        player.follow(self.chance.choice(("Nobody", "You", "Competition")), "Next", "OK")


def _label(tile):
    name, value, refineries = tile
    return f"P{value}{'+1' * refineries} {name}"


def _as_model_card(card):
    sites = tuple(int(site.split()[0]) for site in card.get("sites", ()))
    slots = tuple(card.get("offers", ()))
    return Card(sites, slots, card.get("row", 0), card.get("progress", ""), card.get("starred", False))


def main(count="100", *kinds):
    for kind in kinds or KINDS:
        presses = []
        for seed in range(int(count)):
            try:
                presses.append(Evening(seed, kind).play())
            except Exception as error:
                error.add_note(f"in evening {seed} of the kind {kind!r}")
                raise
        print(
            f"{kind}: {count} evenings, median {statistics.median(presses):g} presses, worst {max(presses)}"
        )
        for label, part in (("without", presses[0::2]), ("with", presses[1::2])):
            print(f"  {label} typed tables: median {statistics.median(part or [0]):g}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
