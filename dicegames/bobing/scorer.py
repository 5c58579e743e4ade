"""A scorer's phone is the keypad of a table with real dice. It also has the table's log, and corrects slips."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple, cast

from dicegames.bobing.correction_words import NO_DIFFERENCE, gets, gives_back, other_changes, rank_of
from dicegames.bobing.corrections import last_correction
from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.moves import SPILL, START, THROW, THROW_WORDS, call
from dicegames.bobing.narration import ending_status, known_dice, narrate, throw_of
from dicegames.bobing.table import BobingOptions, BobingTable
from dicegames.phones.blocks import (
    Block,
    Buttons,
    Heading,
    Keypad,
    Note,
    PhoneButton,
    PhoneScreen,
    RefusedTapError,
    Tap,
    TapAction,
    bird,
    dice,
)
from dicegames.phones.game import TableActions
from dicegames.phones.phone import Phone
from dicegames.rules.bobing import Bobing
from dicegames.rules.bobing.prizes import LOWER_TIERS
from dicegames.rules.bobing.ranks import CALLED_EXTRAS, RANKS
from dicegames.rules.core import Move
from dicegames.rules.corrections import NO_PRIZE, Correction, correct, pass_turn_to
from dicegames.text.messages import Msg, dotted, stacked

_THROWS_A_PAGE = 24
Page = Callable[["ScorerScreens"], Iterable[Block]]
UseMove = Callable[[Move, Tap], object]


class _OpenPage(NamedTuple):
    """A page of the log stays open for as long as the table stays in the position that it was opened in."""

    position: Bobing
    page: Page


class ScorerScreens:
    """An instance makes one screen. The phone's `draft` says which page of the log is open, if any is."""

    def __init__(self, actions: TableActions[Bobing, BobingOptions], phone: Phone) -> None:
        self._actions, self._phone, self._shown = actions, phone, actions.shown
        self._evening, self._table = cast(BobingEvening, actions.evening), cast(BobingTable, actions.table)

    def current(self) -> PhoneScreen:
        draft, position = self._phone.draft, self._shown.position
        if isinstance(draft, _OpenPage) and draft.position is position and self._may_correct:
            blocks = list(draft.page(self))
            return PhoneScreen(blocks, page=str(cast(Heading, blocks[0]).text))  # each page has its own heading
        self._phone.draft = None
        if position.over or position.lights_out:
            return PhoneScreen(list(self._after_the_last_throw()))
        return PhoneScreen(list(self._entering_a_throw() if position.order else self._entering_the_start()))

    @property
    def _may_correct(self) -> bool:
        """Once the TV is giving a table's results, only the host corrects it."""
        is_at_results = self._shown.position.over and self._table is self._evening.tv.table
        return self._actions.are_allowed and not is_at_results

    def _open(self, page: Page | None) -> TapAction:
        draft = _OpenPage(self._shown.position, page) if page else None
        return lambda tap: setattr(self._phone, "draft", draft)

    def _back(self, page: Page | None) -> PhoneButton:
        return PhoneButton("back", Msg("Back"), self._open(page), tone="dark")

    # The keypad

    def _entering_the_start(self) -> Iterable[Block]:
        how = Msg("{name} throws two dice, which are counted round the table.", name=self._shown.names[0])
        yield Heading(Msg("Who starts?"), how)
        yield self._keypad(START.word, 2, Msg("Tap the two faces"), self._actions.submit)
        yield Buttons([PhoneButton("start", Msg("Throw them for us"), self._actions.play(START), tone="gold")], "foot")

    def _entering_a_throw(self) -> Iterable[Block]:
        position, submit = self._shown.position, self._actions.submit
        yield Heading(Msg("{name}, throw!", name=self._shown.names[position.seat]))
        yield self._last_news()
        yield from self._ranks(submit)
        no_prize = PhoneButton(str(NO_PRIZE), Msg("No prize"), self._action(submit, NO_PRIZE), tone="gold")
        yield Buttons([*self._undo_and_log(), no_prize], "foot")

    def _after_the_last_throw(self) -> Iterable[Block]:
        position, seats = self._shown.position, self._shown.seats
        outcome = self._table.spec.outcome(position, self._shown.names) if position.over else Msg("The game is over.")
        winner = bird(seats[position.leader.seat], "happy") if position.leader and position.over else None
        yield Heading(outcome, self._table.label, winner)
        yield self._last_news()
        if self._may_correct:
            yield Buttons(self._undo_and_log(), "foot")

    def _last_news(self) -> Note:
        """Say what was last entered and what it won, so that the scorer can check it and hand the prize over."""
        shown, step = self._shown, self._shown.steps[-1]
        guest = self._table.guest_of_step(step)
        if guest and (home := self._evening.moved_to(guest, self._table)):
            return Note(Msg("{name} has moved to {table}.", name=guest.label, table=home.label), style="plain")
        news = narrate(step, shown.names)
        ending = None if news.notices or shown.position.over else ending_status(shown.position)
        throw = throw_of(step)
        result = news.detail if throw and throw.tier else ""  # which also says why a rank has won nothing
        return Note(news.headline, dotted(result, *news.notices, ending or ""), style="plain")

    def _action(self, use: UseMove, move: Move) -> TapAction | None:
        return partial(use, move) if self._actions.are_allowed else None

    def _ranks(self, use: UseMove, prefix: str = "") -> Iterable[Block]:
        """Yield a key for all that can be thrown, but for No prize. A 状元 is entered by its faces.

        The keys of a correction have a `prefix` to their names, so that a late tap on one cannot enter a throw.
        """
        calls = [call(rank) for rank in reversed(LOWER_TIERS)]
        if self._shown.position.rules.extras:
            calls += [call("sijin", extra) for extra in CALLED_EXTRAS]
        spill = PhoneButton(f"{prefix}spill", Msg("A die left the bowl"), self._action(use, SPILL), tone="dark")
        yield Buttons([*(_call_button(prefix, move, self._action(use, move)) for move in calls), spill], "dice")
        yield self._keypad(THROW.word, 6, Msg("Top Scholar? Tap the six faces"), use, prefix)

    def _keypad(self, word: str, count: int, hint: Msg, use: UseMove, prefix: str = "") -> Keypad:
        def enter(tap: Tap) -> None:
            if not tap.text:  # the bare word would have the app throw
                raise RefusedTapError
            use(Move.of(word, *tap.text), tap)

        action = enter if self._actions.are_allowed else None
        return Keypad(PhoneButton(f"{prefix}faces", hint, action, pictures=dice(range(1, 7))), count, Msg("Erase"))

    def _undo_and_log(self) -> list[PhoneButton]:
        """Undo takes back an entry or a correction. What the host did, such as moving a guest, is for the host."""
        table, may_correct = self._table, self._may_correct
        steps = table.undoable() if may_correct else []
        is_the_hosts = steps and steps[0].move.word in table.spec.host_words and not last_correction(table)
        undo = PhoneButton("undo", Msg("Undo"), tone="dark")
        if steps and not is_the_hosts:
            what = stacked([Msg("Take this back?"), self._evening.describe_undo(table, steps)])
            undo = PhoneButton("undo", Msg("Undo"), self._actions.undo, tone="dark", confirm=what)
        open_log = self._open(ScorerScreens._log) if may_correct else None
        return [undo, PhoneButton("log", Msg("Last throws"), open_log, tone="dark")]

    # The log

    def _log(self, count: int = _THROWS_A_PAGE) -> Iterable[Block]:
        steps, position = self._shown.steps, self._shown.position
        throws = [index for index, step in enumerate(steps) if step.move.word in THROW_WORDS][::-1]
        hint = Msg("A slip? Tap the throw to correct it.") if throws else Msg("Nobody has thrown yet.")
        yield Heading(Msg("Last throws"), hint)
        if not position.over:
            ahead = self._open(ScorerScreens._whose_turn)
            yield Buttons([PhoneButton("ahead", Msg("Somebody else is throwing now"), ahead, tone="dark")])
        for number in dict.fromkeys(steps[index].before.round for index in throws[:count]):
            in_round = [index for index in throws[:count] if steps[index].before.round == number]
            yield Buttons([self._log_row(index) for index in in_round], "log", Msg("Round {n}", n=number))
        if len(throws) > count:
            more = self._open(partial(ScorerScreens._log, count=count + _THROWS_A_PAGE))
            yield Buttons([PhoneButton("earlier", Msg("Earlier throws"), more, tone="dark")])
        yield Buttons([self._back(None)], "foot")

    def _log_row(self, index: int) -> PhoneButton:
        step = self._shown.steps[index]
        name, faces = self._shown.names[step.before.seat], dice(known_dice(step, real_dice=True))
        return PhoneButton(
            f"throw {index}", name, self._open(partial(ScorerScreens._throw, index=index)), rank_of(step), faces
        )

    def _whose_turn(self) -> Iterable[Block]:
        """The table has got ahead of its scorer, who taps whoever has the bowl."""
        position, seats = self._shown.position, self._shown.seats

        def choose(seat: int, tap: Tap) -> None:
            self._propose(pass_turn_to(self._shown.steps, seat), ScorerScreens._whose_turn, tap)

        others = [seat for seat in position.present if seat != position.seat]
        buttons = [
            PhoneButton(f"turn {seat}", seats[seat].label, partial(choose, seat), pictures=[bird(seats[seat])])
            for seat in others
        ]
        yield Heading(Msg("Who is throwing now?"), Msg("Those who were passed over get No prize."))
        yield Buttons(buttons, "pairs")
        yield Buttons([self._back(ScorerScreens._log)], "foot")

    def _throw(self, index: int) -> Iterable[Block]:
        """Ask what is wrong with one throw."""
        step, this_page = self._shown.steps[index], partial(ScorerScreens._throw, index=index)
        news = narrate(step, self._shown.names)
        name = self._shown.names[step.before.seat]
        change, insert = (
            self._open(partial(ScorerScreens._what_was_thrown, index=index, removed=removed)) for removed in (1, 0)
        )
        missed = Msg("{name}'s throw was missed, and this was the next player's", name=name)
        yield Heading(news.headline, Msg("Round {n}", n=step.before.round))
        yield Buttons(
            [
                PhoneButton("change", Msg("{name} threw something else", name=name), change),
                PhoneButton("insert", missed, insert),
                PhoneButton("remove", Msg("Nobody threw this"), partial(self._replace, index, 1, [], this_page)),
            ],
            "column",
        )
        yield Buttons([self._back(ScorerScreens._log)], "foot")

    def _what_was_thrown(self, index: int, removed: int) -> Iterable[Block]:
        earlier_page = partial(ScorerScreens._throw, index=index)

        def use(move: Move, tap: Tap) -> None:
            self._replace(index, removed, [move], earlier_page, tap)

        yield Heading(Msg("{name} really threw:", name=self._shown.names[self._shown.steps[index].before.seat]))
        yield from self._ranks(use, "really ")
        no_prize = PhoneButton(f"really {NO_PRIZE}", Msg("No prize"), partial(use, NO_PRIZE))
        yield Buttons([self._back(earlier_page), no_prize], "foot")

    def _replace(self, index: int, removed: int, added: Sequence[Move], earlier_page: Page, tap: Tap) -> None:
        self._propose(correct(self._shown.steps, index, removed, added, self._table.context.dice), earlier_page, tap)

    def _propose(self, correction: Correction, earlier_page: Page, tap: Tap) -> None:
        self._open(partial(ScorerScreens._is_this_right, correction=correction, earlier_page=earlier_page))(tap)

    def _is_this_right(self, correction: Correction, earlier_page: Page) -> Iterable[Block]:
        def agree(tap: Tap) -> None:
            self._evening.correct_throws(self._table, correction)

        shown, differences = self._shown, correction.differences()
        why_not = self._evening.why_not_correct(self._table, correction)
        notes = why_not or stacked(other_changes(correction, shown.names))
        yield Heading(Msg("Is this right?"), notes)
        for seat, gained, lost in differences:
            changes = stacked(filter(None, [gets(gained), gives_back(lost)]))
            yield Note(shown.names[seat], changes, [bird(shown.seats[seat])])
        if not differences:
            yield Note(NO_DIFFERENCE, style="plain")
        correct_it = PhoneButton("agree", Msg("Correct it"), None if why_not else agree, tone="gold")
        yield Buttons([self._back(earlier_page), correct_it], "foot")


def _call_button(prefix: str, move: Move, action: TapAction | None) -> PhoneButton:
    rank, *extras = (RANKS[key] for key in move.args)
    words, faces = rank.name, rank.pattern
    for extra in extras:
        words, faces = Msg("{rank} + {extra}", rank=words, extra=extra.name), faces + extra.pattern
    return PhoneButton(f"{prefix}{move}", words, action, pictures=dice(faces))
