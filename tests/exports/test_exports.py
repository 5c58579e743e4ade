"""The rule sheets."""

import re
from dataclasses import asdict
from html import unescape

import pytest

from dicegames.bobing import rule_sheet as bobing_sheet
from dicegames.pickomino import rule_sheet as pickomino_sheet
from dicegames.rules import pickomino
from dicegames.rules.bobing import options
from dicegames.rules.bobing.prizes import TIERS
from dicegames.rules.bobing.ranks import ranks_in_order
from dicegames.rules.house import worded_for
from dicegames.rules.record import replay
from dicegames.text.messages import LANGUAGES


def game(key="bobing", **record):
    return replay({"format": 1, "game": key, "players": ["A", "B"], **record})


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("key", "rule_sheet", "declared"),
    [("bobing", bobing_sheet, options.OPTIONS), ("pickomino", pickomino_sheet, pickomino.OPTIONS)],
)
def test_the_page_has_the_house_rules_in_force_and_no_others(key, rule_sheet, declared, language):
    for pick in (0, 1, -1):
        played = game(key, rules={option.key: option.choices[pick].value for option in declared})
        page = unescape(rule_sheet.page(played, language))
        for option in worded_for(asdict(played.rules), declared):
            for choice in option.choices:
                in_force = choice == option.chosen(asdict(played.rules))
                sentence = choice.sentence.render(language)
                assert (f">{sentence}<" in page) == in_force
                assert (f"<b>{sentence}</b>" in page) == (in_force and pick != 0)
        assert f'lang="{language}"' in page
        assert not re.search(r"https?:|src=|<script|<link", page)
        assert ("Reiner Knizia" in page) == (key == "pickomino")


@pytest.mark.parametrize("order", ["chajinhua", "liuhong", "six_alike"])
def test_ranks_stand_in_the_order_in_force(order):
    played = game(rules={"top_order": order})
    shown = dict(re.findall(r'<tr [^>]*id="(\w+)">(.*?)</tr>', bobing_sheet.page(played, "en")))
    assert tuple(shown) == ranks_in_order(played.rules)[:-1]
    assert all(row.count("<svg") == 6 for row in shown.values())
    red = {rank: row.count('fill="#d0201a"') for rank, row in shown.items()}
    assert (red["chajinhua"], red["liuhei"], red["duitang"]) == (18, 0, 5)


def test_prizes_are_escaped():
    page = bobing_sheet.page(game(prizes=[{"tier": "yixiu", "name": "<i>&\ud800", "count": 3}]), "en")
    assert "&lt;i&gt;&amp;" in page.encode().decode()
    assert "<i>" not in page
    assert "The title alone" in page


def test_a_long_list_is_summarised():
    prizes = [{"tier": tier, "name": f"{n} " + "x" * 300, "count": 2} for tier in TIERS for n in range(80)]
    page = bobing_sheet.page(game(prizes=prizes), "en")
    assert page.count("158 others") == 5
    assert "x" * 60 not in page
