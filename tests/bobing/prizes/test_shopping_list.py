"""The shopping list adds up, and reads back as the prizes that it was made from."""

import io
import json
from random import Random

import openpyxl
import pytest

from dicegames import cli
from dicegames.bobing import workbook
from dicegames.bobing.prizes import prize_list
from dicegames.lists.sheets import ListSource
from dicegames.rules.bobing.prizes import TIERS
from dicegames.text.messages import LANGUAGES
from tests.bobing.prizes.readings import asked, prizes, read
from tests.saves import record
from tests.tables import load

NAMES = (
    *(None, "=1+1", "3", "三只松鼠", "总计", "Grand total", "月饼", "mooncake", "同上", "状元", "王中王", "-", "#N/A"),
    *("Prize", "Tea (已买)", "100元红包", "纸巾 x32", "1,200", "'Quoted", "2026-09-25", "TRUE", "Tea, green", "007"),
)
VALUES = None, None, 0, 5, 18.8, 0.125, 1.234, 1200, 999999.99
USUAL = [
    {"tier": "zhuangyuan", "name": "Cooker", "count": 1, "value": 300},
    {"tier": "yixiu", "name": "Soap", "count": 32, "value": 2.2},
]
OWN = [{"tier": "zhuangyuan", "name": "Tablet", "count": 1, "value": 900}, USUAL[1] | {"count": 10}]
FINAL = [{"place": 2, "name": "Tea", "count": 2, "value": 50}]
PASTED = "Tier\tPrize\tPer table\tNumber of tables\tTo buy\tUnit price\tSubtotal\n"


def party(usual, own, final):
    """`own` has each table's own prizes, or None."""
    tables = [{"guests": []} | ({} if lines is None else {"prizes": lines}) for lines in own]
    return load({"format": 1, "game": "bobing-party", "prizes": usual, "tables": tables, "final": {"prizes": final}})


def saved(evening, language="en"):
    return workbook.to_bytes(workbook.shopping_list(evening), language)


def read_back(evening, language, folder):
    (folder / "list.xlsx").write_bytes(saved(evening, language))
    source = ListSource(folder / "list.xlsx")
    assert prize_list.is_prize_list(source)
    return prize_list.read(source, {})


def test_each_prize_is_there_once_with_what_all_the_tables_and_the_final_need():
    file = io.BytesIO(saved(party(USUAL, [OWN, None, None], FINAL)))
    shopping, others = openpyxl.load_workbook(file, data_only=True).worksheets
    assert list(shopping.values)[3:] == [
        ("Top Scholar", "Cooker", 1, 2, 0, 2, 300, 600),
        ("Top Scholar", "Tablet", 0, 2, 1, 1, 900, 900),
        ("One 4", "Soap", 32, 2, 10, 74, 2.2, 162.8),
        ("The final · Second", "Tea", 2, 1, 0, 2, 50, 100),
        ("Grand total", None, None, None, None, 79, None, 1762.8),
    ]
    assert list(others.values)[3:5] == [("Table 1", "Top Scholar", "Tablet", 1), ("Table 1", "One 4", "Soap", 10)]
    formulas = openpyxl.load_workbook(file).worksheets[0]
    assert [formulas[cell].value for cell in ("F6", "H6", "H8")] == ["=C6*D6+E6", "=F6*G6", "=SUM(H3:H7)"]


def test_the_mooncakes_of_one_table_read_back(tmp_path):
    reading = read_back(load(record("bobing")), "zh-Hans", tmp_path)
    assert (prizes(reading), reading.questions) == ("状1; 对2; 三4; 四8; 二16; 一32", {})


def random_line(rng, **where):
    line = where | {"name": rng.choice(NAMES), "count": rng.choice([1, 1, 2, 3, 32, 60]), "value": rng.choice(VALUES)}
    return {key: value for key, value in line.items() if value is not None}


@pytest.mark.parametrize("seed", [*range(3), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(3, 60))])
def test_any_list_reads_back_with_no_question(seed, tmp_path):
    rng = Random(seed)

    def lines():
        tiers = sorted(rng.choices(TIERS, k=rng.choice([1, 6, 30]) if seed > 2 else 30), key=TIERS.index)
        return [random_line(rng, tier=tier) for tier in tiers]

    usual, final = lines(), [random_line(rng, place=rng.choice([1, 2, 3, 24])) for _ in range(rng.randrange(5))]
    evening = party(usual, [*(lines() for _ in range(seed % 3)), *[None] * rng.randint(1, 20)], final)
    reading = read_back(evening, list(LANGUAGES)[(seed + seed // 3) % 3], tmp_path)
    assert not reading.questions
    assert [prize.line.to_json() for prize in reading.values if not prize.place] == usual
    assert [prize.to_json() for prize in reading.values if prize.place] == final


@pytest.mark.parametrize(
    ("rows", "expected", "questions"),
    [
        ("One 4\tSoap\t30\t4\t120\t¥2.50\t300", "一30 Soap @2.5", []),
        ("秀才\tSoap\t30\n\tPens\t2\nAsk Amy about the tea", "一30 Soap; 一2 Pens", []),
        ("One 4\tSoap\t0\t4\t0\nTwo 4s\tTea\t16\t4\t64", "二16 Tea", []),
        ("One 4\tSoap\t30\t4\t160", "一30 Soap", [2]),
        ("One 4\tSoap\t\t4\t160", "一40 Soap", [2]),
        ("One 4\tSoap\tsome", "一32 Soap", [2]),
        ("One 4\tSoap\t30\t4\t120\tcheap", "一30 Soap", [2]),
        ("One 4\tSoap\t30\nRaffle\tKite\t1", "一30 Soap", [3]),
    ],
)
def test_a_hosts_changes_are_read_or_asked_about(rows, expected, questions):
    reading = read(PASTED + rows)
    assert (prizes(reading), asked(reading)) == (expected, questions)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_command_prints_a_partys_usual_prizes_and_says_what_it_left_out(language, tmp_path, capsys):
    reading = read_back(party(USUAL, [OWN, None, None], FINAL), language, tmp_path)
    assert "a table that has its own" in str(reading.defaults[0])
    assert cli.main(["prizes", str(tmp_path / "list.xlsx"), "--json", "--lang", "en"]) == 0
    output, errors = capsys.readouterr()
    assert json.loads(output) == USUAL and "a table that has its own" in errors and "final's prizes" in errors
