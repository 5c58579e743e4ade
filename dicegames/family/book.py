"""The book adds the games up, into a page for each person and the champions of each year."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from itertools import count
from typing import NamedTuple

from dicegames.evening.awards import Feat
from dicegames.evening.guests import Guest
from dicegames.family.people import Directory
from dicegames.family.summary import Player, Summary
from dicegames.text.messages import Text

OUT, OURS = "out", "ours"  # the marks that the host can give an evening
_FAMILY_SHARE = 1 / 4  # of an evening's people, at least, for its titles to be listed by year


class Score(NamedTuple):
    """A score counts the games in which somebody finished ahead of a computer player, and behind it."""

    ahead: int = 0
    behind: int = 0


@dataclass
class Results:
    """Results say how someone has done at one kind of game."""

    games: int = 0
    wins: int = 0
    best: Feat | None = None
    best_date: datetime = datetime.min
    against: dict[str, Score] = field(default_factory=dict)  # by a computer player's key

    def add(self, won: bool, feats: Iterable[Feat | None], date: datetime) -> None:
        """Count one game. Games come with the latest first, so that of equal feats the earliest is kept."""
        self.games += 1
        if won:
            self.wins += 1
        if self.best is None:  # a winner who was only reported has a date and no feat
            self.best_date = date
        for feat in feats:
            if feat and (self.best is None or feat.merit >= self.best.merit):
                self.best, self.best_date = feat, date

    def add_rivals(self, player: Player, table: Sequence[Player]) -> None:
        """Count one game against each computer player at the table. Of several that are alike, the best counts."""
        for key in {rival.computer for rival in table} - {""}:
            rival = min((each for each in table if each.computer == key), key=lambda each: each.place)
            ahead, behind = self.against.get(key, Score())
            if player.feat or rival.feat:  # two who scored nothing have drawn
                ahead, behind = ahead + (player.place < rival.place), behind + (player.place > rival.place)
            self.against[key] = Score(ahead, behind)


@dataclass
class History:
    """A history is all that one person's page shows."""

    person: Guest
    results: dict[str, Results] = field(default_factory=dict)  # by a spec's key, for the games that they have played
    awards: Counter[Text] = field(default_factory=Counter)  # by their titles
    since: datetime | None = None
    game_numbers: set[int] = field(default_factory=set)  # which tell whether two people have sat at one table

    @property
    def games(self) -> int:
        return len(self.game_numbers)

    @property
    def wins(self) -> int:
        return sum(results.wins for results in self.results.values())


class Champion(NamedTuple):
    """A champion took a game's title in one year. Their `results` are of the games that they won."""

    person: Guest
    results: Results


class Year(NamedTuple):
    """A year lists the champions of one game, with the best winning feat first."""

    number: int
    game: str  # a spec's key
    champions: list[Champion]


class PastEvening(NamedTuple):
    """A past evening is one saved game or party, which the host can take out of the book."""

    keys: frozenset[str]  # its id, and the names of its files; a mark under any of them counts
    key: str  # the one to mark
    last_game: Summary  # a party's final, if it had one
    winner: Guest | None  # of that game
    is_familys: bool  # by who played; if not, its titles are listed by year only once it is marked `OURS`

    def has_mark(self, mark: str, marks: Mapping[str, object]) -> bool:
        entries = (marks.get(key) for key in self.keys)
        return any(isinstance(entry, dict) and entry.get(mark) is True for entry in entries)


class Book:
    """A book holds all that its pages show. It is not changed once it is made.

    Someone whom `people.json` does not know has a page too, under the name that the records give. Computer
    players, unnamed birds and the guests of a guest list have none, but a title that one of them took is listed,
    if the evening was the family's.
    """

    def __init__(
        self,
        summaries: Mapping[str, Sequence[Summary]],
        directory: Directory,
        with_champions: Collection[str],
        marks: Mapping[str, object] | None = None,
    ) -> None:
        """Add up `summaries`, which are by the name of their file. `with_champions` are the games listed by year.

        `marks` are the entries of `book.json`.
        """
        self._directory, self._with_champions = directory, with_champions
        self._histories = {name: History(person) for name, person in directory.by_name.items()}
        self._champions: dict[tuple[int, str], dict[tuple[Text, str], Champion]] = defaultdict(dict)
        self._namesakes = _visiting_namesakes([game for in_file in summaries.values() for game in in_file], directory)
        self.evenings: list[PastEvening] = []  # the latest first
        numbers, marks = count(), marks or {}
        for key, files, games in _evenings(summaries):
            winners = (self._person(player) or _stranger(player) for player in games[-1].players if player.won)
            evening = PastEvening(
                frozenset({key, *files}), key, games[-1], next(winners, None), self._is_familys(games)
            )
            self.evenings.append(evening)
            if not evening.has_mark(OUT, marks):
                for game in games:
                    self._add_game(next(numbers), game, evening.is_familys or evening.has_mark(OURS, marks))
        remembered = [page for page in self._histories.values() if page.person.id not in directory.forgotten]
        self.people = sorted(remembered, key=lambda page: -page.games)  # the family before one evening's guests
        self.years = [
            Year(year, game, sorted(champions.values(), key=_order_of_champions, reverse=True))
            for (year, game), champions in self._champions.items()
        ]

    def history(self, name: str) -> History | None:
        """Return the page of whoever has this name now, even if they are forgotten."""
        return self._histories.get(name)

    def namesake(self, name: str, other_than: Guest) -> History | None:
        """Return the page of whoever else has this name, whatever its capitals."""
        folded = name.casefold()
        others = [page for page in self._histories.values() if page.person.name != other_than.name]
        alike = [page for page in others if page.person.name.casefold() == folded]
        return min(alike, key=lambda page: page.person.name != name, default=None)

    def _is_familys(self, games: Sequence[Summary]) -> bool:
        """Return whether enough of an evening's people are not visitors. A finalist is counted once."""
        people = {(player.id, player.name): player for game in games for player in game.players}.values()
        family = [player for player in people if not player.is_visitor or self._person(player)]
        return len(family) >= _FAMILY_SHARE * len(people)

    def _add_game(self, number: int, summary: Summary, lists_title: bool) -> None:
        seats_of: dict[str, list[Player]] = defaultdict(list)  # two seats, where two who played have been merged
        for player in summary.players:
            page = self._page_of(player)
            if page:
                seats_of[page.person.name].append(player)
            if player.won and lists_title and summary.game in self._with_champions:
                namesake_id = player.id if self._is_namesake(player) and not page else ""
                self._add_champion(page.person if page else _stranger(player), namesake_id, summary)
        for name, seats in seats_of.items():
            page = self._histories[name]
            page.game_numbers.add(number)
            page.since = summary.date
            page.awards.update(seat.award for seat in seats if seat.award)
            results = page.results.setdefault(summary.game, Results())
            results.add(any(seat.won for seat in seats), (seat.feat for seat in seats), summary.date)
            results.add_rivals(min(seats, key=lambda seat: seat.place), summary.players)

    def _is_namesake(self, player: Player) -> bool:
        return player.has_namesake or player.id in self._namesakes

    def _person(self, player: Player) -> Guest | None:
        """Return the person of `people.json` who played, if one did."""
        if not player.name:
            return None
        name = "" if player.is_visitor and self._is_namesake(player) else player.name
        return self._directory.identify(player.id, name, player.is_visitor)

    def _page_of(self, player: Player) -> History | None:
        if person := self._person(player):
            return self._histories[person.name]
        if player.is_visitor or not player.name:
            return None
        if player.name not in self._histories:
            self._histories[player.name] = History(_stranger(player))
        return self._histories[player.name]

    def _add_champion(self, person: Guest, namesake_id: str, summary: Summary) -> None:
        """Count a title under its winner's name, or apart for a visitor who shared that name with another guest."""
        champions = self._champions[summary.date.year, summary.game]
        champion = champions.setdefault((person.name or person.label, namesake_id), Champion(person, Results()))
        champion.results.add(True, [summary.winning], summary.date)


def _stranger(player: Player) -> Guest:
    return Guest(player.name, bird=player.bird, uses_bird_name=not player.name)


def _order_of_champions(champion: Champion) -> tuple[tuple[int, ...], timedelta]:
    """Return a key to sort by. As at the table, the earlier of two equal feats is the better."""
    results = champion.results
    return results.best.merit if results.best else (), datetime.max - results.best_date


def _visiting_namesakes(games: Sequence[Summary], directory: Directory) -> set[str]:
    """Return the ids of the visitors who are not the family's person of their name.

    Such a visitor has sat at an evening with another of that name, or first came after the family's person had played.
    """
    first_played: dict[str, datetime] = {}  # by a visitor's id, or a person's present one
    for game in sorted(games, key=lambda game: game.date):
        for player in game.players:
            person = directory.by_id.get(player.id)
            first_played.setdefault(person.id if person else player.id, game.date)

    def came_later(visitor: Player) -> bool:
        person = directory.by_name.get(visitor.name)
        return person is not None and first_played.get(person.id, datetime.max) < first_played[visitor.id]

    visitors = (each for game in games for each in game.players if each.is_visitor and each.id not in directory.by_id)
    return {visitor.id for visitor in visitors if visitor.has_namesake or came_later(visitor)}


def _evenings(summaries: Mapping[str, Sequence[Summary]]) -> list[tuple[str, list[str], list[Summary]]]:
    """Return each evening's id or else its file's name, its files and its games, with the latest evening first."""
    files: dict[tuple[str, str], list[str]] = defaultdict(list)
    for name, in_file in summaries.items():
        if in_file:
            files[in_file[0].game, in_file[0].evening_id or name].append(name)
    evenings = [
        (key, names, _without_copies(game for name in names for game in summaries[name]))
        for (_, key), names in files.items()
    ]
    return sorted(evenings, key=lambda evening: evening[2][0].date, reverse=True)


def _without_copies(games: Iterable[Summary]) -> list[Summary]:
    """Return the furthest copy of each of an evening's games, with its earliest date, as copying may redate it."""
    copies: dict[str, list[Summary]] = defaultdict(list)
    for game in games:
        copies[game.id].append(game)
    return [
        max(same, key=lambda copy: copy.moves)._replace(date=min(copy.date for copy in same))
        for same in copies.values()
    ]
