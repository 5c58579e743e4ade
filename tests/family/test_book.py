"""What the book makes of the saved records, and how much work that takes."""

import errno
import gzip
import os
import shutil
from datetime import datetime
from itertools import count

import pytest

from dicegames.cli import EVENING_TYPES
from dicegames.evening.guests import Guest
from dicegames.family import cache, reader
from dicegames.family.people import People
from dicegames.family.reader import BATCH, Reader
from dicegames.storage import files
from dicegames.storage.games import SavedGames
from dicegames.storage.store import Store
from dicegames.text.messages import render
from tests.bobing.prizes.test_paper import on_paper
from tests.family.games import FIVE_FOURS, FOUR_FOURS, GOLDEN_FLOWERS, MISS, bobing, pickomino
from tests.saves import DAMAGED, ODD_NAMES, failing, put, record
from tests.test_formats import SAMPLES


class Folder:
    """A data folder, with short ways to fill it and to read its book."""

    def __init__(self, home, writer):
        self.home, self.games, self._numbers = home, SavedGames(home, writer), count()
        self.people = People(Store(home, "people", writer))

    def add(self, *records):
        return [put(self.home / "games" / f"{next(self._numbers)}.json", game) for game in records]

    def know(self, name, key, picture="owl"):
        self.people.store.put(key, {"name": name, "picture": picture})
        return Guest(name, key, picture)

    def book(self):
        reading = Reader(self.games, EVENING_TYPES)
        reading.scan()
        reading.read_batch()
        while reading.progress.read < reading.progress.total:
            reading.read_batch()
        return reading.book(self.people.directory())

    def totals(self):
        return {page.person.name: (page.games, page.wins) for page in self.book().people}

    def years(self):
        return {
            year.number: [
                (str(who.label), str(won.best.words), won.best.pieces, won.wins) for who, won in year.champions
            ]
            for year in self.book().years
        }


@pytest.fixture
def folder(home, writer):
    return Folder(home, writer)


def counting(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or real(*args))
    return calls


# What counts


def test_a_page_has_games_wins_bests_and_awards(folder):
    folder.add(
        bobing(FOUR_FOURS, MISS, date="2024-09-17"),
        bobing(FIVE_FOURS, GOLDEN_FLOWERS, date="2025-10-06T20:00:00"),
        bobing(FIVE_FOURS, MISS, date="2026-09-25"),
        pickomino(date="2026-01-01"),
    )
    for _ in ("from the records", "from the cache"):
        page = folder.book().history("阿嬷")
        throws, worms = page.results["bobing"], page.results["pickomino"]
        assert (page.games, page.wins, page.since, page.awards.total()) == (4, 3, datetime(2024, 9, 17), 3)
        assert (throws.games, throws.wins, throws.best.pieces, throws.best_date.year) == (3, 2, "444441", 2025)
        assert [render(throws.best.words, language) for language in ("en", "zh-Hant")] == ["Five 4s + 1", "五紅帶一"]
        assert (str(worms.best.words), worms.best.pieces) == ("2 worms", "25")
        most_frequent, times = page.awards.most_common()[0]
        assert (str(most_frequent), times) == ("Most prizes", 2)


def test_a_best_throw_counts_although_a_later_one_replaced_it(folder):
    folder.add(bobing(GOLDEN_FLOWERS, MISS, FOUR_FOURS, rules={"standing": "latest"}, date="2026-09-25"))
    assert folder.book().history("阿嬷").results["bobing"].best.pieces == "444411"
    assert folder.years() == {2026: [("阿嬷", "Four 4s + 11", "444456", 1)]}


def test_throws_under_different_house_rules_are_ordered_by_the_usual_ones(folder):
    folder.add(
        bobing("throw 2 2 2 2 2 2", rules={"top_order": "liuhong"}),
        bobing(GOLDEN_FLOWERS, rules={"top_order": "six_alike"}),
    )
    assert folder.book().history("阿嬷").results["bobing"].best.pieces == "444411"


def test_each_year_lists_everyone_who_took_the_title_with_the_best_throw_first(folder):
    folder.add(
        bobing(FOUR_FOURS, date="2025-12-31T23:59:00-08:00"),
        bobing(MISS, FOUR_FOURS, date="2026-01-01T00:01:00+08:00"),
        bobing(FIVE_FOURS, date="2026-09-25"),
        bobing(MISS, FOUR_FOURS, date="2026-09-26"),
        bobing(MISS, MISS, MISS, date="2027-09-15"),
        pickomino(date="2028-01-01"),
    )
    assert list(folder.years().items()) == [
        (2026, [("阿嬷", "Five 4s + 1", "444441", 1), ("Leo", "Four 4s + 11", "444456", 2)]),
        (2025, [("阿嬷", "Four 4s + 11", "444456", 1)]),
    ]


@pytest.mark.parametrize(
    ("throw", "words", "dice"),
    [("call sanhong", "Three 4s", ""), ("throw 2 4 4 1 4 6", "Three 4s", "444126"), (MISS, "No prize", "")],
)
def test_a_title_for_the_best_throw_is_a_win_but_no_top_scholar_throw(folder, throw, words, dice):
    folder.add(record("bobing", "start 1 2", throw, "call none", "end best", date="2026-09-25"))
    assert folder.years() == {2026: [("阿嬷", words, dice, 1)]}
    results = folder.book().history("阿嬷").results["bobing"]
    assert (results.wins, results.best) == (1, None)


def test_unfinished_games_and_those_called_off_do_not_count(folder):
    folder.add(record("bobing", "start 1 2", FOUR_FOURS), bobing(), record("pickomino", "end"))
    assert not folder.book().years and not any(page.games for page in folder.book().people)
    folder.add(bobing(MISS, MISS))
    assert folder.totals() == {"阿嬷": (1, 0), "Leo": (1, 0)}


def test_birds_computers_and_guests_have_no_page_but_their_titles_are_listed(folder):
    folder.add(
        pickomino(seats=[{"control": "master"}, {}]),
        bobing(FOUR_FOURS, seats=[{"picture": "crane", "bird_name": True}, {"control": "auto"}], date="2025-10-06"),
        bobing(FOUR_FOURS, players=["王芳", "Leo"], seats=[{"guest": True}, {}], date="2026-09-25"),
    )
    assert folder.totals() == {"Leo": (3, 0)}
    assert [champions[0][0] for champions in folder.years().values()] == ["王芳", "Crane"]
    folder.know("王芳", "fang")
    assert folder.totals()["王芳"] == (1, 1)


def test_copies_count_once_as_the_furthest_with_the_earliest_date(folder):
    folder.add(
        bobing(FOUR_FOURS, id="a", date="2024-09-17"),
        bobing(FOUR_FOURS, FIVE_FOURS, id="a", date="2026-01-01"),
        record("bobing", "start 1 2", *[MISS] * 9, id="a"),
    )
    assert folder.years() == {2024: [("Leo", "Five 4s + 1", "444441", 1)]}
    folder.add(pickomino(), pickomino(id=7), pickomino(id=7))  # without a usable id, nothing is a copy
    assert folder.totals() == {"阿嬷": (4, 3), "Leo": (4, 1)}


def test_the_samples_of_format_1_are_read_with_their_files_dates(home, writer):
    shutil.copytree(SAMPLES, home)
    for path in home.glob("games/*"):
        os.utime(path, (0, datetime(2023, 6, 1).timestamp()))
    book = Folder(home, writer).book()
    assert [(page.person.name, page.games) for page in book.people] == [("阿嬤", 1), ("Aunt Li", 0), ("Leo", 0)]
    best = book.people[0].results["pickomino"]
    assert (str(best.best.words), best.best.pieces, best.best_date) == ("2 worms", "21 23", datetime(2023, 6, 1))


def test_damaged_records_are_skipped_and_odd_values_do_no_harm(folder):
    folder.add(*DAMAGED.values(), bobing("throw 7"), pickomino(seats="x", date=["2026"], id={}, tally=3))
    folder.add(*(pickomino(players=[name, "Leo"], date="0001-01-01") for name in ODD_NAMES.values()))
    assert folder.totals()["Leo"] == (1 + len(ODD_NAMES), 0)
    assert folder.totals() == folder.totals()


# Who is who


def test_a_seat_is_known_by_its_id_or_else_by_its_name(folder):
    folder.know("阿嬷", "grandma")
    folder.add(
        pickomino(),
        pickomino(seats=[{"id": "from another computer"}, {"id": "x"}]),
        pickomino(players=["Granny", "Leo"], seats=[{"id": "grandma"}, {"id": "y"}]),
    )
    assert folder.totals() == {"阿嬷": (3, 3), "Leo": (3, 0)}


def test_someone_whom_the_family_has_under_a_cut_name_keeps_their_games_but_gets_no_visitors(folder):
    folder.people.rename(folder.know("Wolfeschleg…", "wolf"), "Wolf")
    folder.people.forget(folder.know("Bartholomew…", "bart"))
    folder.know("Christopher…", "tan")
    folder.add(
        pickomino(players=["Christopher Tan", "Wolfeschlegelstein", "Bartholomew Jones"]),
        pickomino(players=["Christopher Lee", "Leo"], seats=[{"guest": True}]),
    )
    assert folder.totals() == {"Christopher…": (1, 1), "Wolf": (1, 0), "Leo": (1, 0)}


def test_renaming_loses_nothing_and_frees_the_name(folder):
    grandma = folder.know("阿嬷", "grandma")
    paths = folder.add(pickomino(), pickomino(seats=[{"id": "grandma"}]), pickomino(seats=[{"id": "unknown"}]))
    before = [path.read_bytes() for path in paths]
    folder.people.rename(grandma, "阿祖")
    folder.people.rename(folder.book().history("Leo").person, "Leon")  # whom only the records know
    folder.know("阿嬷", "the next grandma")
    folder.add(pickomino(seats=[{"id": "the next grandma"}]))
    assert folder.totals() == {"阿祖": (3, 3), "阿嬷": (1, 1), "Leon": (4, 0)}
    assert [path.read_bytes() for path in paths] == before


def test_merged_people_share_a_page_and_a_game_that_both_played_counts_once(folder):
    grandma, nana, leo = folder.know("阿嬷", "a"), folder.know("Nana", "b"), folder.know("Leo", "c")
    folder.add(
        bobing(FOUR_FOURS, seats=[{"id": "a"}], date="2026-01-01"),
        bobing(FIVE_FOURS, players=["Nana", "Leo"], date="2026-01-02"),
        pickomino(players=["Nana", "阿嬷"]),
    )
    folder.people.merge(nana, grandma)
    assert folder.totals() == {"阿嬷": (3, 3), "Leo": (2, 0)}
    assert folder.years() == {2026: [("阿嬷", "Five 4s + 1", "444441", 2)]}
    folder.people.merge(grandma, leo)
    assert folder.totals() == {"Leo": (3, 3)}


def test_a_forgotten_person_has_no_page_and_keeps_their_title(folder):
    folder.add(bobing(FOUR_FOURS, date="2026-09-25"))
    folder.people.forget(folder.book().history("阿嬷").person)
    assert folder.totals() == {"Leo": (1, 0)} and folder.years()[2026][0][0] == "阿嬷"


# The cache, and the amount of work


def test_only_new_and_changed_records_are_opened(folder, monkeypatch):
    paths = folder.add(*[pickomino()] * 30, record("bobing"))
    opened, saves = counting(monkeypatch, SavedGames, "open"), counting(monkeypatch, cache, "save")
    assert folder.totals()["Leo"] == (30, 0) and (len(opened), len(saves)) == (31, 1)
    assert folder.totals()["Leo"] == (30, 0) and (len(opened), len(saves)) == (31, 1)
    paths[0].unlink()
    times = paths[1].stat()
    put(paths[1], pickomino(players=["Leo", "Bo"]))
    os.utime(paths[1], ns=(times.st_atime_ns, times.st_mtime_ns))
    folder.add(pickomino())
    assert folder.totals()["Leo"] == (30, 1) and (len(opened), len(saves)) == (33, 2)


def test_a_step_reads_one_batch_and_an_interrupted_reading_goes_on(folder, monkeypatch):
    folder.add(*[pickomino()] * (2 * BATCH + 1))
    replays, reading = counting(monkeypatch, reader, "summarise"), Reader(folder.games, EVENING_TYPES)
    reading.scan()
    assert not replays
    assert not reading.read_batch() and len(replays) == BATCH and reading.progress == (BATCH, 2 * BATCH + 1)
    reading.save_cache()
    assert folder.totals()["Leo"] == (2 * BATCH + 1, 0) and len(replays) == 2 * BATCH + 1


def test_a_very_long_record_ends_its_batch(folder):
    folder.add(*[pickomino(notes="x" * 100_000)] * 3)
    reading = Reader(folder.games, EVENING_TYPES)
    reading.scan()
    reading.read_batch()
    assert reading.progress == (1, 3)


def test_the_cache_is_disposable(folder, monkeypatch):
    folder.add(pickomino())
    path, expected = folder.home / "book.cache", folder.totals()
    good = path.read_bytes()
    text = gzip.decompress(good)
    other_release = gzip.compress(text.replace(b"dicegames ", b"dicegames 9").replace(b"Leo", b"Bo"))
    wrong_shape = gzip.compress(text.split(b"\n")[0] + b'\n["0.json", 1, 2]')
    flipped = good[:60] + bytes([good[60] ^ 1]) + good[61:]
    for content in (*DAMAGED.values(), good[:-9], flipped, other_release, wrong_shape):
        put(path, content)
        assert folder.totals() == expected and gzip.decompress(path.read_bytes()).count(b"Leo") == 1
    path.unlink()
    monkeypatch.setattr(files, "write_atomically", failing(errno.EROFS))
    assert folder.totals() == expected


def test_a_record_that_was_in_use_is_read_next_time(folder, monkeypatch):
    folder.add(pickomino())

    def in_use(path):
        raise files.FileInUseError(errno.EBUSY, "in use")

    with monkeypatch.context() as patch:
        patch.setattr(files, "read_bytes", in_use)
        assert folder.totals() == {}
    assert folder.totals()["Leo"] == (1, 0)


OUT = {"out": True}


def among_visitors(count, **more):
    """A visitor wins."""
    names = [f"V{number}" for number in range(count)]
    return bobing(FIVE_FOURS, players=[*names, "Leo"], seats=[{"guest": True}] * count, **more)


@pytest.mark.parametrize(("visitors", "years"), [(3, [2026]), (4, [])])
def test_titles_are_listed_only_if_one_in_four_is_of_the_family(folder, visitors, years):
    folder.add(among_visitors(visitors, date="2026-09-25"))
    assert list(folder.years()) == years and folder.totals() == {"Leo": (1, 0)}


def test_an_evening_that_is_taken_out_leaves_every_page_with_its_copies(folder):
    folder.add(*[bobing(FIVE_FOURS, id="firm", date="2026-09-26")] * 2, bobing(MISS, FOUR_FOURS, date="2026-09-25"))
    reading = Reader(folder.games, EVENING_TYPES)
    reading.scan()
    reading.read_batch()
    book = reading.book(folder.people.directory(), {"firm": OUT, "2.json": "odd"})
    assert [evening.key for evening in book.evenings] == ["firm", "2.json"]
    assert {page.person.name: (page.games, page.wins) for page in book.people} == {"阿嬷": (1, 0), "Leo": (1, 1)}
    assert [champion.person.name for champion in book.years[0].champions] == ["Leo"]
    assert not reading.book(folder.people.directory(), {"firm": OUT, "2.json": OUT}).years


def test_a_visiting_namesake_who_later_plays_alone_is_not_the_familys_person(folder):
    folder.know("Leo", "ours")
    folder.add(
        bobing(FOUR_FOURS, players=["Leo", "Ann"], seats=[{"id": "ours"}], date="2026-09-25"),
        bobing(FIVE_FOURS, players=["Leo", "Ann"], seats=[{"id": "theirs", "guest": True}], date="2026-09-26"),
    )
    assert folder.totals()["Leo"] == (1, 1) and len(folder.years()[2026]) == 2


def test_the_dice_of_a_table_on_paper_are_its_winners_best_throw(folder):
    party = on_paper(winner=1, paper={"dice": [4, 1, 4, 4, 1, 4]})[0]
    winner = party.tables[0].winner.guest
    folder.know(winner.name, winner.id)
    folder.add(party.record())
    for _ in ("from the record", "from the cache"):
        assert folder.book().history(winner.name).results["bobing"].best.pieces == "444411"
