"""The workbook of one table, and of a party."""

import io
from functools import cache

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.bobing import workbook
from dicegames.storage.files import to_json
from dicegames.text.messages import LANGUAGES, InputError
from tests.bobing.hall.damage import damaged_party
from tests.parties import HIGH, LOW, begin, click_winners, party_of, play
from tests.saves import record
from tests.tables import load

FINAL_PRIZES = [{"place": 1, "name": "Television", "count": 1, "value": 900}, {"place": 3, "name": "Tea", "count": 2}]
PRIZES = [
    {"tier": "zhuangyuan", "name": "Cooker", "count": 1, "value": 300},
    {"tier": "erju", "count": 2},
    {"tier": "yixiu", "name": "=Soap", "count": 5, "value": 18.8},
]
ONE_RED, FOUR_REDS = "throw 4 1 1 2 2 3", "throw 4 4 4 4 5 6"
MOVES = ["start 1 2", ONE_RED, FOUR_REDS, ONE_RED, "throw 4 4 1 2 2 3", ONE_RED, "end"]


def one_table(second_player, *moves, **more):
    return load(record("bobing", *moves, players=["Amy", second_player], **more))


def sheets(evening, language="en"):
    return openpyxl.load_workbook(io.BytesIO(workbook.to_bytes(workbook.sheets(evening), language))).worksheets


def by_heading(evening):
    """Return each sheet's rows as dictionaries, under the sheet's name. The last row is the total."""
    tables = {sheet.title: list(sheet.values)[2:] for sheet in sheets(evening)}
    return {name: [dict(zip(head, row, strict=True)) for row in body] for name, (head, *body) in tables.items()}


def rows(sheet):
    return list(sheet.values)[3:]


def test_results():
    people, lines, left, balance = sheets(one_table("Bo", *MOVES, prizes=PRIZES))
    assert people["A2"].value == "Top Scholar: Bo, with Four 4s + 11"
    assert rows(people) == [
        ("Bo", None, 1, 0, 0, 0, 1, 0, 2, 300),
        ("Amy", None, 0, 0, 0, 0, 0, 3, 3, 56.4),
        ("Grand total", None, 1, 0, 0, 0, 1, 3, 5, 356.4),
    ]
    assert rows(lines) == [
        ("Bo", "Top Scholar", "Cooker", 1, 300, 300),
        ("Bo", "Two 4s", "mooncake", 1, None, None),
        ("Amy", "One 4", "=Soap", 3, 18.8, 56.4),
        ("Grand total", None, None, 5, None, 356.4),
    ]
    assert rows(left) == [
        ("Two 4s", "mooncake", 1, None, None),
        ("One 4", "=Soap", 2, 18.8, 37.6),
        ("Grand total", None, 3, None, 37.6),
    ]
    assert rows(balance)[-2:] == [
        ("One 4", 5, 3, 2, 0, 94, 56.4, 37.6, 0),
        ("Grand total", 8, 5, 3, 0, 394, 356.4, 37.6, 0),
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_whole_game_without_values_accounts_for_every_prize(language):
    evening = one_table("Bo")
    assert rows(sheets(evening, language)[2])[-1][-1] == 63
    while not evening.over:
        play(evening.tables[0], str(evening.tables[0].position.legal_moves()[0]))
    people, lines, left, _ = sheets(evening, language)
    assert rows(people)[-1][2:] == (1, 2, 4, 8, 16, 32, 63)
    assert sum(row[-1] for row in rows(lines)[:-1]) == 63
    assert len(rows(left)) == 1


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        *((name, name) for name in ("=1+1", "+x", "-1", "@x", "007", "#N/A", "{n}", "<b>&", "阿嬷🥮")),
        ("a\0b\x1b\nc", "a b  c"),
        ("a\ud83db\uffff", "a\ufffdb\ufffd"),
    ],
    ids=ascii,
)
def test_a_name_stays_text(name, shown):
    evening = one_table("Bo", *MOVES, prizes=PRIZES)
    evening.rename(evening.guests[1], name)
    book = sheets(evening)
    assert book[0]["A4"].value == book[1]["A4"].value == shown
    assert all(cell.data_type in "sn" for sheet in book for row in sheet for cell in row)


def test_columns_fit_their_names():
    people = sheets(one_table("欧阳" * 6))[0]
    assert people.column_dimensions["A"].width > 24 > people.column_dimensions["B"].width


def test_a_partys_workbook_keeps_names_as_text_and_lists_the_prizes_that_nobody_took():
    party = party_of(["=1+1", *(f"G{n}" for n in range(1, 20))], on_tv=0, final={"prizes": FINAL_PRIZES})
    party.report_winner(party.tables[0], party.tables[0].seats[0])
    party.crown_only_winner()
    final, _, _, _, left, _, _ = sheets(party)
    assert (final["B4"].value, final["B4"].data_type) == ("=1+1", "s")
    assert rows(left)[0][:4] == ("The final", "Third", "Tea", 2)


def test_a_guest_who_moved_and_was_renamed_has_one_row_with_the_prizes_of_both_tables():
    party = party_of(20, on_tv=2)
    first, second = begin(party, 0, ONE_RED), begin(party, 1)
    guest = first.seats[1].guest
    party.move(guest, second)
    party.rename(guest, "Christopher Tan Wei Ming")
    while second.seats[second.position.seat].guest is not guest:
        play(second, "call none")
    play(second, ONE_RED)
    party.toggle_collected(first.account(), guest)
    book = by_heading(party)
    (row,) = [row for row in book["By person"] if row["Name"] == guest.name]
    assert (row["Table"], row["One 4"], row["Collected?"]) == ("Table 2", 2, None)
    assert len(book["By person"]) - 1 == 20
    assert [row["Guests"] for row in book["Tables"]] == [9, 11, 20]
    party.toggle_collected(second.account(), guest)
    assert [row["Name"] for row in by_heading(party)["By person"] if row["Collected?"]] == [guest.name]


def test_every_prize_of_a_party_is_on_one_list_and_a_winner_who_went_home_is_counted():
    party = party_of(30, final={"prizes": FINAL_PRIZES, "real_dice": True})
    begin(party, 0, LOW, ONE_RED, "end")
    click_winners(party)
    gone = party.tables[1].winner.guest
    party.remove(gone)
    play(party.seat_final(), "start 1 1", HIGH, "end")
    book = by_heading(party)
    assert [row["Guests"] for row in book["Tables"]] == [10, 10, 10, 30]
    assert [tuple(row.values())[1:5] for row in book["Reconciliation"]] == [
        (63, 2, 61, 0),
        (63, 1, 0, 62),
        (63, 1, 0, 62),
        (3, 1, 2, 0),
        (192, 5, 63, 124),
    ]
    assert [book[name][-1]["Count"] for name in ("Every prize", "Left on the table", "Not recorded")] == [5, 63, 124]
    *people, total = book["By person"]
    assert (len(people), total["Top Scholar"], total["The final"], total["Prizes won"]) == (30, 3, 1, 5)
    assert [(row["Top Scholar"], row["One 4"]) for row in people if row["Name"] == gone.name] == [(1, None)]


@cache
def party_in_its_final():
    party = party_of(6, final={"real_dice": True, "prizes": FINAL_PRIZES})
    begin(party, 0, LOW, "end")
    click_winners(party)
    play(party.seat_final(), "start 1 1", HIGH, "call none")
    party.toggle_collected(party.accounts()[0], party.placings()[0].seat.guest)
    return to_json(party.record())


@settings(max_examples=150)
@given(st.data())
def test_any_party_that_opens_has_a_row_for_each_guest_and_totals_that_agree(data):
    damaged = damaged_party(party_in_its_final(), data)
    try:
        party = load(damaged)
    except InputError:
        return
    _, tables, people, won, *_, balance = workbook.sheets(party)
    guests, prizes_won = tables.sums[0], balance.sums[1]
    assert guests == len(people.rows) == len(party.guests)
    assert prizes_won == won.sums[0] == people.sums[-1 - people.money]
