"""Bringing a prize list, correcting it, and changing its names during a game."""

from tests.tour.common import PRIZES, likely_answers, paste, record, sit

_WIDE_TABLE = (
    "A very long title for the list of prizes of the year, which runs on and on, far past the last of the columns\n"
    "序号\t奖项\t骰子\t奖品\t数量\t金额\t备注\tShop\n"
    f"1\t状元王\t\t{PRIZES[0]['name']}\t1\t123456789\n"
    f"2\tGrand prize\t\t{PRIZES[1]['name']}\t1\t1234.5\t{PRIZES[0]['name']}\tMall\n"
    "3\t探花\t\t🍵茶叶\t1000\t1234.5\n"
    "4\t4th prize\tFour of a kind\tHam\t800\t123456789.5\n"
    f"5\t{PRIZES[0]['name']}\t\tMug\t若干\n"
    "6\t一秀\t\t纸巾\t若干\t10-20\n"
    "\t合计\n"
)


def lists(app, folder):
    app.click("bobing", "plan", "prizes", "import", "paste")
    yield "nothing to paste"
    paste(app, _WIDE_TABLE)
    yield from likely_answers(app)
    yield "a wide list"
    app.click("tier-0")
    yield "the choice of a tier"
    app.click("set-tier-3", "name-1", "keyboard")
    yield "a prize's name, with the keyboard"
    app.click("split-0")
    yield "a prize that cannot be split"
    app.click("keep-1", "left-out")
    yield "rows that were left out"
    paste(app, "中秋博饼\n状元：电饭煲 300元\n榜眼：茶叶 80元\n探花：花生油\n进士：洗衣液\n举人：牙膏\n秀才：纸巾")
    yield "a list from a chat, with no counts"
    app.click("confirm")
    yield "prizes with their cost"
    app.click("lists", "keep")
    app.click(next(node.name for node in app.manager.nodes if node.name.startswith("list-")))
    yield "a saved list"
    sit(app, record("bobing", 4, "start 1 1", "throw 1 2 3 5 6 6", prizes=PRIZES))
    app.click("menu", "settings")
    yield "the settings of a game of Bobing"
    app.click("host")
    yield "the way to the prizes"
    app.click("prizes", "plate-0", "value-0")
    yield "prizes during a game"
