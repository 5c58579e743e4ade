"""A host's whole evening, with the mouse alone: two pasted lists, a real bowl, the handing out and the workbook."""

from collections import Counter
from random import Random

import openpyxl
import pytest

from dicegames.engine import clipboard
from dicegames.rules import replay
from dicegames.rules.bobing.options import house_rules
from dicegames.rules.bobing.prizes import TIERS
from dicegames.rules.bobing.ranks import judge
from tests.tour import record

SIGN_UP = """#接龙
黄家中秋博饼，周五六点半

1. 阿嬷
2. 黄雅玲 13900001111
3. 苏 晴🌸
4. 郭伟+1
5. 许诺 请假
6. Kim Ong
7. 吴国栋、何欢
8. 郭伟
9. 二舅妈
10. 豆豆
11. 林大同
"""
GUESTS = ["阿嬷", "黄雅玲", "苏晴", "郭伟", "Kim Ong", "吴国栋", "何欢", "二舅妈", "豆豆", "林大同"]

# 好运奖 is no tier, so the host has to say that it is 三红.
PRIZE_LIST = """奖项\t奖品\t数量\t单价
状元\t电饭煲\t1\t300
对堂\t花生油\t2\t80
好运奖\t铁观音\t4\t45.5
四进\t洗衣液\t8\t20
二举\t牙膏\t16\t8
一秀\t纸巾\t32\t3
"""
NAMES = dict(zip(TIERS, ("电饭煲", "花生油", "铁观音", "洗衣液", "牙膏", "纸巾"), strict=True))
VALUES = dict(zip(TIERS, (300, 80, 45.5, 20, 8, 3), strict=True))


def thrown_in_the_bowl(seed):
    """Every throw of a game, and where they lead when the rules are given all six faces of each."""
    rng, game, throws = Random(seed), replay(record("bobing", GUESTS, "start 2 3")), []
    while not game.over:
        throws.append(tuple(rng.randint(1, 6) for _ in range(6)))
        game = game.play("throw " + " ".join(map(str, throws[-1])))
    return throws, game


class Host:
    """Clicks, and counts the clicks of each part of the evening."""

    def __init__(self, app):
        self.app, self.clicks = app, Counter()

    def click(self, part, *names):
        self.app.click(*names)
        self.clicks[part] += len(names)

    def enter(self, dice):
        tier = judge(dice, house_rules({})).tier
        if tier == "zhuangyuan":
            self.click("throws", "tier-zhuangyuan", *(f"face-{face}" for face in dice))
        else:  # the host does not wait for the prize to land
            self.app.tap(f"tier-{tier}" if tier else "nothing")
            self.app.frame(seconds=0.5)
            self.clicks["throws"] += 1


@pytest.mark.slow
def test_from_two_pasted_lists_to_the_workbook(driver, home, monkeypatch):
    throws, expected = thrown_in_the_bowl(seed=1)
    copied = iter([SIGN_UP, PRIZE_LIST, "黄家中秋博饼"])
    monkeypatch.setattr(clipboard, "paste", lambda: next(copied))
    app = driver(size=(480, 270), step=0.25, language="zh-Hans")
    host = Host(app)

    host.click("opening", "referee", "whole-game")
    # 许诺 is not coming, and the two 郭伟 are one person.
    host.click("guests", "plan", "guests", "guest-list", "paste", "answer-0", "answer-1", "confirm", "done")
    host.click("prizes", "prizes", "import", "paste")
    assert "好运奖" in app.text("question")
    host.click("prizes", "answer-0", "confirm", "done")
    host.click("opening", "start", "face-2", "face-3")
    for dice in throws:
        host.enter(dice)
    app.rest()
    assert app.route == "bobing-results"

    *collecting, gone_home = expected.standings()
    host.click("handing out", "prize-summary")
    for seat in collecting:
        if not app.find(f"collected-{seat}"):
            host.click("handing out", "page-on")
        host.click("handing out", f"collected-{seat}")
    host.click("workbook", "share", "own-title", "paste", "done", "share", "save-sheet")

    (path,) = (home / "exports").glob("黄家中秋博饼-*.xlsx")
    people, lines, left, _ = (list(sheet.values) for sheet in openpyxl.load_workbook(path).worksheets)
    assert people[0][0] == "黄家中秋博饼 · 领奖清单" and GUESTS[expected.leader.seat] in people[1][0]
    won = {seat: {tier: expected.prizes.won(seat, tier) for tier in TIERS} for seat in expected.standings()}
    assert people[3:-1] == [
        (
            GUESTS[seat],
            None if seat == gone_home else "已领",
            *counts.values(),
            sum(counts.values()),
            sum(VALUES[tier] * count for tier, count in counts.items()),
        )
        for seat, counts in won.items()
    ]
    assert people[-1][2:] == (1, 2, 4, 8, 16, 32, 63, 1026)
    assert [(row[0], *row[2:5]) for row in lines[3:-1]] == [
        (GUESTS[seat], NAMES[tier], count, VALUES[tier])
        for seat, counts in won.items()
        for tier, count in counts.items()
        if count
    ]
    assert left[3:] == [("合计", None, 0, None, 0)]
    assert not app.services.people.all()

    # A throw is one click, and a Top Scholar's is six more for its faces.
    top_throws = sum(judge(dice, house_rules({})).tier == "zhuangyuan" for dice in throws)
    assert (len(throws), top_throws) == (220, 2)
    assert host.clicks == {"opening": 5, "guests": 8, "prizes": 6, "throws": 232, "handing out": 11, "workbook": 6}
