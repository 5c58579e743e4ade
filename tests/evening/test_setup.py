"""A table that is being set up, its names and its people."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicegames.bobing.evening import BobingEvening
from dicegames.bobing.prizes.form import PrizeForm
from dicegames.bobing.setup import BobingSetup
from dicegames.family.people import People
from dicegames.pickomino.setup import PickominoSetup
from dicegames.pickomino.table import PickominoEvening
from dicegames.rules.bobing.prizes import HALF_SET
from dicegames.storage.files import read_json
from dicegames.storage.store import Store
from dicegames.text import names
from dicegames.text.messages import LANGUAGES, render
from tests.saves import put, record
from tests.tables import open_table, sit

# Names


def test_names_are_cleaned_shortened_and_numbered():
    assert names.clean(" Zoe\u0308\0\n\u200b\ud83d Li\ufe0f ") == "Zoë Li"
    assert [names.shorten(n) for n in ("Bartholomew!", "Bartholomew Jr", "欧阳镕堃珺喆祎", "\0")] == [
        "Bartholomew!",
        "Bartholomew…",
        "欧阳镕堃珺…",
        "?",
    ]
    assert names.numbered("Ann", ["Bo"]) == "Ann" and names.numbered("ann", ["Ann", "ANN 2"]) == "ann 3"


@given(st.text(st.characters(), max_size=30))
def test_24_of_any_one_name_are_distinct_and_fit(text):
    taken = []
    for _ in range(24):
        taken.append(names.numbered(names.shorten(text) or "Hen", taken))
    assert len(set(taken)) == 24 and all(n.isprintable() and 0 < names.width(n) <= names.NAME_WIDTH for n in taken)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_names_on_offer_are_distinct_and_fit(language):
    offered = [*names.family_names(language), *(bird.render(language) for bird in names.BIRD_NAMES.values())]
    assert len(set(offered)) == len(offered) and all(names.shorten(name) == name for name in offered)


# Setting the table


def pickomino_setup(last=None):
    return PickominoSetup(PickominoEvening, last)


def bobing_setup(last=None):
    return BobingSetup(BobingEvening, last)


def labels(setup):
    return [render(seat.label, "en") for seat in setup.seats]


@pytest.mark.parametrize("last", [None, [], {"format": 2}, record("bobing"), record("pickomino", rules={"new": 1})])
def test_without_a_usable_last_table_the_seats_fill_with_birds(last):
    assert labels(pickomino_setup(last)) == ["Hen", "Duck", "Parrot"]


def test_the_last_table_comes_back_as_it_was_set():
    setup = bobing_setup()
    setup.rules, setup.prize_form, setup.options.real_dice = {"chase": True}, PrizeForm(HALF_SET), True
    setup.evening.set_controller(setup.seats[2], "auto")
    assert bobing_setup(setup.to_json("en")).to_json("zh-Hans") == setup.to_json("zh-Hans")


def test_a_slip_on_the_head_count_loses_no_names():
    setup = bobing_setup(record("bobing", players="ABCD"))
    setup.set_count(2)
    setup.set_count(5)
    assert labels(setup) == [*"ABCD", "Owl"]


def test_only_people_who_go_by_their_birds_names_are_unnamed():
    setup = pickomino_setup()
    setup.evening.rename(setup.seats[0].guest, "Hen")
    setup.evening.set_controller(setup.seats[1], "easy")
    assert setup.unnamed_seats == [setup.seats[2]]


def test_one_person_plays_the_three_computers_and_starts():
    setup = pickomino_setup(record("pickomino"))
    setup.make_solo()
    assert setup.is_solo and labels(setup) == ["阿嬷", "Chick", "Magpie", "Owl"]
    assert {setup.new_record("en", Random(seed))["players"][0] for seed in range(9)} == {"阿嬷"}
    setup.set_count(2)
    assert labels(setup) == ["阿嬷", "Chick"]
    setup.make_people()
    assert labels(setup) == ["阿嬷", "Leo"]


def test_the_lot_can_fall_on_anyone_and_keeps_the_order():
    setup = pickomino_setup(record("pickomino", players="ABC"))
    assert {"".join(setup.new_record("en", Random(seed))["players"]) for seed in range(20)} == {"ABC", "BCA", "CAB"}


def test_a_record_says_that_lots_were_drawn_and_the_remembered_table_does_not():
    setup = pickomino_setup()
    assert setup.new_record("en", Random(1))["table"]["drawn_by_lot"]
    assert not setup.to_json("en")["table"].get("drawn_by_lot")
    setup.next_starter()
    assert not setup.new_record("en", Random(1))["table"].get("drawn_by_lot")


@pytest.mark.parametrize("game", ["pickomino", "bobing"])
def test_any_clicks_at_set_up_leave_a_table_that_can_start(game):
    rng, setup = Random(3), pickomino_setup() if game == "pickomino" else bobing_setup()

    def remove(guest):
        if not setup.evening.why_not_remove(guest, setup.table):
            setup.evening.remove(guest)

    deeds = [
        lambda: setup.set_count(rng.choice(setup.spec.seat_counts)),
        lambda: setup.swap(rng.choice(setup.seats), rng.choice(setup.seats)),
        lambda: remove(rng.choice(setup.seats).guest),
    ]
    if game == "pickomino":
        deeds.append(setup.make_solo)
    for _ in range(1500):
        rng.choice(deeds)()
        assert len(setup.seats) in setup.spec.seat_counts
        for values in (labels(setup), [s.bird for s in setup.seats], [s.guest.id for s in setup.seats]):
            assert len(set(values)) == len(values)
    open_table(setup.new_record("en", rng))


def test_people_are_remembered_by_name_and_can_be_forgotten(home, writer):
    stored = {"old": {"name": "Mum", "picture": "hen", "age": 40}, "a": 3, "b": {"name": "Bo", "picture": "dodo"}}
    put(home / "people.json", {"format": 1, "entries": stored})
    people = People(Store(home, "people", writer))
    seats = [{"picture": "owl"}, {"picture": "duck"}, {"control": "easy"}, {"picture": "crane", "bird_name": True}]
    table = sit("pickomino", players=["Mum", "Christopher Tan", "HAL", "Crane"], seats=seats)
    people.remember(table.evening)
    assert [(p.name, p.bird) for p in people.all()] == [("Christopher Tan", "duck"), ("Mum", "hen")]
    assert table.seats[0].guest.id == "old"
    people.forget(people.all()[0])
    writer.flush()
    assert [person.name for person in people.all()] == ["Mum"]
    assert read_json(home / "people.json")["entries"].items() >= stored.items()
