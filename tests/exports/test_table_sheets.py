"""The pages that a host prints for the tables."""

import re
import shutil
import subprocess

import pytest

from dicegames.bobing import table_sheets
from dicegames.rules.bobing.options import OPTIONS
from dicegames.rules.bobing.prizes import TIERS
from tests.saves import record
from tests.tables import load

LONG_NAMES = ["W" * 40, "欧阳" * 20, *(f"Maria Christina Fernandez {n}" for n in range(21)), "Last"]
MANY_PRIZES = [{"tier": tier, "name": f"MMMM 洗衣液 {n}", "count": 2} for tier in TIERS for n in range(12)]
EVERY_RULE = {option.key: option.choices[-1].value for option in OPTIONS}


def party(*tables, **more):
    return load({"format": 1, "game": "bobing-party", "tables": list(tables), **more})


def table(names, **own):
    return {"guests": [{"name": name} for name in names], **own}


def printed(evening, language="en"):
    return table_sheets.document(table_sheets.contents(evening), language)


def test_each_table_has_its_own_guests_rules_and_prizes():
    own = {"prizes": [{"tier": "yixiu", "name": "<i>Soap", "count": 7}], "rules": {"top_order": "liuhong"}}
    final = {"prizes": [{"place": 1, "name": "Television", "count": 1, "value": 1999}]}
    html = printed(party(table(["<Amy>", "Bo"]), table(["Cy", "Di"], **own), title="A & B", final=final))
    first, second = re.findall(r'<section class="sheet">(.*?)</section>', html, re.DOTALL)
    assert "&lt;Amy&gt;" in first and "Cy" not in first and "A &amp; B" in first and "32 prizes" in first
    assert "&lt;i&gt;Soap&nbsp;×&nbsp;7" in second and "Soap" not in first
    assert [re.search(r'id="(\w+)"', page)[1] for page in (first, second)] == ["chajinhua", "liuhong"]
    assert html.count('<div class="label">') == 6 + 1 + 1 and "Television" in html and "Who sits where" in html
    assert not re.search(r"1999|https?:|src=|<script|<link|<Amy>", html)


def test_one_table_needs_no_seating_list():
    html = printed(load(record("bobing")))
    assert html.count('class="sheet"') == 1 and "Who sits where" not in html


@pytest.mark.skipif(not all(map(shutil.which, ("chromium", "pdftotext"))), reason="needs Chromium and Poppler")
@pytest.mark.parametrize(
    ("paper", "language"),
    [
        ("Letter", "en"),
        *(pytest.param(*each, marks=pytest.mark.slow) for each in [("A4", "zh-Hans"), ("Letter", "zh-Hant")]),
    ],
)
def test_a_table_takes_exactly_one_page(paper, language, tmp_path):
    tables = [
        table(names, prizes=prizes, rules=rules)
        for names in (LONG_NAMES, LONG_NAMES[-12:], LONG_NAMES[-2:])
        for prizes, rules in ((MANY_PRIZES, EVERY_RULE), (MANY_PRIZES, {}), ([], {}))
    ]
    html = printed(party(*tables), language).replace("@page {", f"@page {{ size: {paper};")
    (tmp_path / "a.html").write_text(html, encoding="utf-8")
    options = ["--headless", "--no-sandbox", "--no-pdf-header-footer", f"--user-data-dir={tmp_path / 'profile'}"]
    subprocess.run(["chromium", *options, "--print-to-pdf=a.pdf", "a.html"], cwd=tmp_path, check=True, timeout=120)
    subprocess.run(["pdftotext", "-layout", "a.pdf"], cwd=tmp_path, check=True)
    pages = (tmp_path / "a.txt").read_text(encoding="utf-8").split("\f")
    for number, page in enumerate(pages[: len(tables)], 1):
        first, *lines, last = page.strip().splitlines()
        assert str(number) in first and "Last" in "".join(lines) and re.search("Winning dice|元的骰子", last)
    assert re.match(r"\s*(Who sits where|座位表)", pages[len(tables)])
