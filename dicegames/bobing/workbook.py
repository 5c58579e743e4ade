"""An evening's workbook says who takes home what. It leaves out the sheets and columns that would say nothing."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.hall.party import Party
from dicegames.bobing.hall.tables import PartyTable
from dicegames.bobing.prizes.account import Account, Tick, Winnings, total_value
from dicegames.bobing.prizes.shopping import shopping_sheets
from dicegames.evening.guests import Guest
from dicegames.evening.seats import Seat
from dicegames.evening.table import AnyTable
from dicegames.exports.report import CellValue, ReportSheet
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, Line, lines_of
from dicegames.text.messages import Msg, Text, dotted, joined, stacked

_MOST_DETAILS = 20  # columns of what a guest list said of each guest
_UNRECORDED = Msg("Not recorded")
_UNRECORDED_NOTE = Msg("Unrecorded prizes are those of a table on paper whose grid has not been entered in full.")
_BALANCE_NOTE = Msg("Bought = won + left + unrecorded. What was bought is the shopping list.")
_SHARES_NOTE = Msg("A grid says how many of a tier each guest won. Which kind they took may differ from this list.")


def sheets(evening: BobingEvening) -> list[ReportSheet]:
    """Return the contents of the evening's workbook as they are now. Call this on the main thread."""
    report = _Report(evening)
    of_a_party = [report.final(), report.tables()] if evening.has_hall else []
    return [*of_a_party, report.by_person(), *report.prize_lists(), report.reconciliation()]


def shopping_list(evening: BobingEvening) -> list[ReportSheet]:
    """Return the contents of the evening's shopping list. Call this on the main thread."""
    tables = [(table.label, table.position.prizes.lines) for table in evening.tables]
    shared, lists = lines_of(evening.record()), [lines for _, lines in tables]
    usual = shared if shared in lists else max(lists, key=lists.count)
    return shopping_sheets(evening.own_title, usual, tables, evening.final.prizes if isinstance(evening, Party) else ())


def to_bytes(contents: Sequence[ReportSheet], language: str) -> bytes:
    """Return the sheets as an .xlsx file. This is slow, so call it on a worker."""
    from dicegames.exports.xlsx_writer import workbook_bytes  # here, as openpyxl is slow to load

    return workbook_bytes(contents, language)


class _Person(NamedTuple):
    """A person is one row of By person: a guest, the table that counts them, and all that they have won."""

    table: AnyTable
    seat: Seat
    winnings: list[tuple[Account, Winnings]]


class _Lot(NamedTuple):
    """A lot is those prizes of one account that one guest has won, or that are left, or unrecorded."""

    account: Account
    prizes: Counter[Line]
    winner: Seat | None = None


class _Report:
    """A report makes each sheet from the same accounts, so their totals agree."""

    def __init__(self, evening: BobingEvening) -> None:
        self._evening, self._accounts = evening, evening.accounts()
        self._places = {account.place: account for account in self._accounts if account.place}
        self._tables = dict(zip(evening.tables, (each for each in self._accounts if not each.place), strict=True))
        self._paper_tables = [each for each in evening.tables if isinstance(each, PartyTable) and each.has_own_bowl]
        self._people = self._list_people()
        headings = (heading for person in self._people for heading in person.seat.guest.details)
        self._detail_headings = list(dict.fromkeys(headings))[:_MOST_DETAILS]
        lines = [line for account in self._accounts for line in account.bought]
        self._has_values = any(line.value is not None for line in lines)
        self._has_final_prizes = any(account.bought for account in self._places.values())
        self._has_unrecorded = any(account.unrecorded for account in self._accounts)

    def _list_people(self) -> list[_Person]:
        """Return each guest once, by table and then by standing. A guest who moved is at their last table."""
        evening = self._evening
        standings = [(table, won.seat) for table, account in self._tables.items() for won in account.winnings]
        others = [(table, seat) for table in evening.all_tables for seat in table.seats]
        absent = [(table, seat) for table in evening.tables for seat in table.tick_keys()]
        seats = dict.fromkeys([*standings, *others, *absent])
        homes = {seat.guest: seat for seat in evening.seats}
        people: dict[Guest, _Person] = {}
        for table, seat in seats:
            if homes.setdefault(seat.guest, seat) is seat:  # a winner who has gone home has no seat in `evening.seats`
                people[seat.guest] = _Person(table, seat, [])
        for account in self._accounts:
            for winnings in account.winnings:
                people[winnings.seat.guest].winnings.append((account, winnings))
        return list(people.values())

    def _title(self, heading: Msg) -> Text:
        title = self._evening.title if self._evening.has_hall else self._evening.own_title
        return dotted(title, heading)

    def _in_a_party(self, cell: Text) -> list[Text]:
        """Return the cell of a column that an evening of one table does without."""
        return [cell] if self._evening.has_hall else []

    @property
    def _who_header(self) -> list[Text]:
        return [Msg("Name"), *self._detail_headings]

    def _who(self, seat: Seat) -> list[CellValue]:
        """Return the cells under `_who_header`: a guest's whole name, and their details."""
        return [seat.whole_name, *(seat.guest.details.get(heading) for heading in self._detail_headings)]

    @property
    def _headline(self) -> Text:
        """The headline names the Top Scholar of one table. For a party, it says what the app does not know."""
        if self._evening.has_hall:
            return self._note_on_unrecorded
        position, _, seats, _ = self._evening.revealed(self._evening.tables[0])
        if not position.leader:
            return Msg("Nobody has thrown a Top Scholar.")
        name, throw = seats[position.leader.seat].whole_name, position.leader.throw.name
        if position.contest.decided_by_best_throw:
            return Msg("Top Scholar: {name}, with the best throw ({throw})", name=name, throw=throw)
        if position.over:
            return Msg("Top Scholar: {name}, with {throw}", name=name, throw=throw)
        return Msg("The game is not over. {name} leads with {throw}.", name=name, throw=throw)

    def final(self) -> ReportSheet:
        evening = self._evening
        rows: list[list[CellValue]] = []
        for place, seat, throw in evening.placings():
            account, table = self._places[place], evening.table_won_by(seat.guest)
            dice = " ".join(map(str, throw.arranged)) if throw else None
            prizes = joined([line.label for line in account.won], Msg(", "))
            who: list[CellValue] = [account.place_name, *self._who(seat), table.label if table else None]
            rows.append([*who, dice, prizes, _collected([account.winnings[0].tick]), account.won.total()])
        header = [Msg("Place"), *self._who_header, Msg("Table"), Msg("Dice"), Msg("Prize")]
        header += [Msg("Collected?"), Msg("Count")]
        subtitle = evening.outcome if evening.over else Msg("The final is still to be decided.")
        if isinstance(evening, Party) and evening.finalists_changed:
            subtitle = stacked([subtitle, Msg("The winners have changed since the final began")])
        total = sum(account.won.total() for account in self._places.values())
        return ReportSheet(Msg("The final"), self._title(Msg("The final")), subtitle, header, rows, [total])

    def tables(self) -> ReportSheet:
        guests = Counter(person.table for person in self._people)
        rows: list[list[CellValue]] = []
        for table in self._tables:
            winner, throw = table.winner, table.leading_throw
            played = table.how_it_plays if isinstance(table, PartyTable) else None
            won = [winner.whole_name, throw.name if throw else None] if winner else [None, None]
            progress = table.progress if winner or not table.has_own_bowl else None
            rows.append([table.label, played, *won, progress, guests.pop(table, 0)])
        if guests:  # those still uncounted sit in the final alone
            rows.append([Msg("The final"), *[None] * 4, guests.total()])
        header = [Msg("Table"), Msg("Played"), Msg("Top Scholar"), Msg("The throw"), Msg("Progress"), Msg("Guests")]
        return ReportSheet(Msg("Tables"), self._title(Msg("Tables")), "", header, rows, [len(self._people)])

    def reconciliation(self) -> ReportSheet:
        """Return the sheet on which the prizes bought add up: for each table, or at a single table for each tier."""
        rows: list[list[CellValue]]
        if self._evening.has_hall:
            rows = [[account.label, *self._balance([account])] for account in self._tables.values()]
            if self._has_final_prizes:
                rows.append([Msg("The final"), *self._balance(self._places.values())])
        else:
            rows = [[name, *self._balance(self._accounts, [tier])] for tier, name in TIER_NAMES.items()]
        counts = [Msg("Bought"), Msg("Won"), Msg("Left"), Msg("Unrecorded")]
        money = [Msg("Value: {kind}", kind=heading) for heading in counts if self._has_values]
        header = [Msg("Table") if self._evening.has_hall else Msg("Tier"), *counts, *money]
        name, subtitle = Msg("Reconciliation"), stacked(filter(None, self._balance_notes()))
        return ReportSheet(name, self._title(name), subtitle, header, rows, self._balance(self._accounts), len(money))

    def _balance_notes(self) -> Iterable[Text]:
        """Yield how the reconciliation is read, and whatever its figures leave out."""
        yield from (_BALANCE_NOTE, self._note_on_unrecorded)
        if self._has_values and any(line.value is None for each in self._accounts for line in each.bought):
            yield Msg("Some prizes have no price.")
        for table in self._paper_tables:
            if why := table.paper.why_too_many(table.position.prizes):
                yield joined([table.label, why], " · ")

    def _balance(self, accounts: Collection[Account], tiers: Collection[str] = TIERS) -> list[CellValue]:
        """Return how many prizes were bought, won, left and unrecorded, and then what each of those is worth."""
        parts = zip(*((each.bought, each.won, each.left, each.unrecorded) for each in accounts), strict=True)
        sums = [Counter({line: n for line, n in _added(part).items() if line.tier in tiers}) for part in parts]
        values = [total_value(prizes) or 0 for prizes in sums if self._has_values]
        return [*(prizes.total() for prizes in sums), *values]

    @property
    def _note_on_unrecorded(self) -> Text:
        return _UNRECORDED_NOTE if self._has_unrecorded else ""

    def by_person(self) -> ReportSheet:
        rows: list[list[CellValue]] = []
        for table, seat, winnings in self._people:
            counts = self._tier_counts(winnings)
            if any(account.unrecorded for account, _ in winnings):  # the host can fill these in on paper
                counts = [count or None for count in counts]
            collected = _collected([each.tick for _, each in winnings])
            rows.append([*self._in_a_party(table.label), *self._who(seat), collected, *counts])
        header = [*self._in_a_party(Msg("Table")), *self._who_header, Msg("Collected?")]
        header += [*TIER_NAMES.values(), *([Msg("The final")] if self._has_final_prizes else []), Msg("Prizes won")]
        money = [Msg("Total value")] if self._has_values else []
        header += money
        sums = self._tier_counts([each for person in self._people for each in person.winnings])
        title = self._title(Msg("Who takes home what"))
        return ReportSheet(Msg("By person"), title, self._headline, header, rows, sums, len(money))

    def _tier_counts(self, winnings: Sequence[tuple[Account, Winnings]]) -> list[CellValue]:
        """Return the numbers of a row of By person. The final's prizes belong to no tier, so they have a column."""
        prizes = _added(each.prizes for _, each in winnings)
        at_tables = _added(each.prizes for account, each in winnings if not account.place)
        tiers = Counter(line.tier for line in at_tables.elements())
        counts: list[CellValue] = [tiers[tier] for tier in TIERS]
        if self._has_final_prizes:
            counts.append(prizes.total() - at_tables.total())
        return [*counts, prizes.total(), *([total_value(prizes)] if self._has_values else [])]

    def prize_lists(self) -> Iterable[ReportSheet]:
        """Return the sheets on just one of which each prize stands: those won, those left, and those unrecorded."""
        accounts = self._accounts
        won = [_Lot(account, each.prizes, each.seat) for account in accounts for each in account.winnings]
        has_grid = any(row.won for table in self._paper_tables for row in table.paper.rows)
        yield self._prize_list(Msg("Every prize"), _SHARES_NOTE if has_grid else self._headline, won)
        left = [_Lot(account, account.left) for account in accounts if account.left]
        all_won = "" if self._has_unrecorded else Msg("Every prize was won.")
        yield self._prize_list(Msg("Left on the table"), Msg("Nobody has won these.") if left else all_won, left)
        if self._has_unrecorded:
            yield self._prize_list(_UNRECORDED, _UNRECORDED_NOTE, [_Lot(each, each.unrecorded) for each in accounts])

    def _prize_list(self, name: Msg, subtitle: Text, lots: Sequence[_Lot]) -> ReportSheet:
        has_names = any(lot.winner for lot in lots)
        rows: list[list[CellValue]] = []
        for account, prizes, winner in lots:
            for line, count in prizes.items():
                row = [*self._in_a_party(account.label), *(self._who(winner) if winner else [])]
                row += [account.place_name or TIER_NAMES[line.tier], line.label, count]
                rows.append([*row, line.value, total_value(Counter({line: count}))] if self._has_values else row)
        money = [Msg("Unit price"), Msg("Subtotal")] if self._has_values else []
        header = [*self._in_a_party(Msg("Table")), *(self._who_header if has_names else [])]
        header += [Msg("Tier"), Msg("Prize"), Msg("Count"), *money]
        prizes = _added(lot.prizes for lot in lots)
        sums: list[CellValue] = [prizes.total(), None, total_value(prizes)] if money else [prizes.total()]
        return ReportSheet(name, self._title(name), subtitle, header, rows, sums, len(money))


def _added(counts: Iterable[Counter[Line]]) -> Counter[Line]:
    return sum(counts, Counter())


def _collected(ticks: Collection[Tick]) -> Msg | None:
    """Return the Collected? cell for all of a guest's ticks. While any prize waits it is empty, to tick on paper."""
    if Tick.CHANGED in ticks:
        return Msg("Changed since collected")
    return Msg("Collected") if Tick.COLLECTED in ticks and Tick.WAITING not in ticks else None
