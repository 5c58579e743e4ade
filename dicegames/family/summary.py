"""A summary is what the book needs of one finished game, so that its record is replayed only once."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import cache
from typing import Any, NamedTuple

from dicegames.evening.awards import Feat
from dicegames.evening.evening import AnyEvening, open_evening
from dicegames.evening.intents import END
from dicegames.evening.seats import Seat
from dicegames.evening.stored import ReportedGame
from dicegames.evening.table import AnyTable
from dicegames.family.people import own_name
from dicegames.storage.dates import date_of
from dicegames.text.messages import LANGUAGES, Msg, Text, render
from dicegames.text.names import whole_name


class _Translated(Msg):
    """This message has been written out in every language, which is how the cache stores one."""

    __slots__ = ()

    def render(self, language: str) -> str:
        return str(dict(self.args)[language])


@cache  # thousands of games share a few hundred texts
def translated(*texts: str) -> Msg:
    """Return a message, given its text in each of `LANGUAGES`."""
    return _Translated("", **dict(zip(LANGUAGES, texts, strict=True)))


def translations(text: Text) -> list[str]:
    return [render(text, language) for language in LANGUAGES]


class Player(NamedTuple):
    """A player is one seat of a game, as the record has it. `People` says who that is today."""

    id: str
    name: str  # empty for a computer player, or a seat that goes by its bird's name
    bird: str
    is_visitor: bool
    has_namesake: bool  # another guest of the evening had the same name, which therefore says nothing of who this is
    won: bool
    place: int  # in the standings, from 0
    computer: str  # the key of the computer player that had the seat, if one did
    feat: Feat | None
    award: Msg | None  # its title, without the figure that it had in this game


class Summary(NamedTuple):
    """A summary describes one finished game."""

    game: str  # a spec's key
    id: str  # empty if the record has none
    date: datetime
    moves: int
    players: tuple[Player, ...]
    winning: Feat | None
    evening_id: str  # the record's, which a party's games share; empty if it has none
    title: Msg  # the evening's


def _game_id(record: Any) -> str:
    stored = record.get("id") if isinstance(record, dict) else None
    return stored if isinstance(stored, str) else ""


def summarise(record: Any, kinds: Sequence[type[AnyEvening]]) -> tuple[Summary, ...]:
    """Replay a dated record, and sum up each game in it that counts. A damaged one raises an `InputError`."""
    evening, date = open_evening(kinds, record), date_of(record)
    if date is None:  # it has yet to begin
        return ()
    title = translated(*translations(evening.title))
    names = Counter(whole_name(guest.name).casefold() for guest in evening.guests)

    def player(seat: Seat, won: bool, place: int = 0, feat: Feat | None = None, award: Msg | None = None) -> Player:
        guest, name = seat.guest, own_name(seat, evening.spec.controllers)
        has_namesake = names[name.casefold()] > 1
        computer = seat.controller if evening.spec.controllers[seat.controller].is_computer else ""
        return Player(guest.id, name, seat.bird, guest.is_visitor, has_namesake, won, place, computer, feat, award)

    def summary(own_id: str, moves: int, players: Iterable[Player], winning: Feat | None) -> Summary:
        return Summary(evening.spec.key, own_id, date, moves, tuple(players), winning, _game_id(record), title)

    summaries = []
    for game in evening.games():
        if isinstance(game, ReportedGame):
            feat = _in_every_language(game.feat)
            players = [
                player(seat, True, feat=feat) if seat is game.winner else player(seat, False) for seat in game.seats
            ]
            summaries.append(summary(game.id, 0, players, feat))
        elif game.over and not _was_called_off(game):
            winners, feats = game.spec.winners(game.position), game.feats()
            places = {seat: place for place, seat in enumerate(game.spec.standings(game.position))}
            awards = {seat: translated(*translations(each.title)) for seat, each in enumerate(game.awards()) if each}
            players = [
                player(
                    seat, index in winners, places[index], _in_every_language(feats.best.get(index)), awards.get(index)
                )
                for index, seat in enumerate(game.seats)
            ]
            for index, seat in enumerate(game.seats):
                if seat.guest.uses_bird_name and seat.short_name:  # an unnamed finalist goes by their table's name
                    players[index] = players[index]._replace(name=game.position.players[index], is_visitor=True)
            table_id = game.id if evening.has_hall else _game_id(record)  # a table makes an id up where it has none
            summaries.append(summary(table_id, len(game.steps), players, _in_every_language(feats.winning)))
    return tuple(summaries)


def _was_called_off(table: AnyTable) -> bool:
    """Return whether the host ended a game, with no winner, before everyone could have made a move."""
    *played, last = table.steps
    return last.move.word == END.word and not table.spec.winners(table.position) and len(played) <= len(table.seats)


def _in_every_language(feat: Feat | None) -> Feat | None:
    return feat._replace(words=translated(*translations(feat.words))) if feat else None
