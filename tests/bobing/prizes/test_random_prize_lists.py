"""Random prizes, written in many layouts, are read rightly or asked about. A clean list asks nothing."""

import random

import pytest

from dicegames.rules.bobing.prizes import FULL_SET, HALF_SET, TIERS, Line
from tests.bobing.prizes.readings import read

TIER_WORDS = [
    "状元,对堂,三红,四进,二举,一秀",
    "狀元,對堂,三紅,四進,二舉,一秀",
    "状元,榜眼,会元,进士,举人,秀才",
    "一等奖,二等奖,三等奖,四等奖,五等奖,六等奖",
    "1st Prize,2nd Prize,3rd Prize,4th Prize,5th Prize,6th Prize",
    "Top Scholar,Straight,Three 4s,Four of a kind,Two 4s,One 4",
]
NAMES = [
    "电饭煲",
    "茶叶礼盒",
    "洗衣液",
    "卷纸",
    "貢糖",
    "雨傘",
    "Rice cooker",
    "Hopia",
    "花生油5L",
    "椰汁245ml×12罐",
    "抽纸100抽*6包",
]
ODD_NAMES = [
    "状元红酒",
    "王中王火腿肠",
    "三只松鼠",
    "六个核桃",
    "四件套",
    "84消毒液",
    "100元红包",
    "iPhone 16",
    "小米手环9",
    "一条根",
]
ODD_NAMES += [
    "First aid kit",
    "Straight razor",
    "Total Care mouthwash",
    "3-in-1 coffee",
    "7-11禮券",
    "牛奶24瓶",
    "蛋黄酥6个装",
]
BULLETS = [[""] * 6, ["- "] * 6, "①②③④⑤⑥", "㈠㈡㈢㈣㈤㈥", [f"{n}、" for n in "一二三四五六"]]
BULLETS += [[form.format(n) for n in range(1, 7)] for form in ("{}. ", "({}) ", "{}- ", "{}、")]
LINES = [
    "{t} {n} {c} {p}",
    "{t}：{n} {c}，{p}",
    "【{t}】{n} {p} {c}",
    "{t} - {n} - {c} - {p}",
    "{t}（{q}名）：{n} {p}",
    "{n}（{t}）{c} {p}",
]
COUNTS = ["{}个", "{}份", "{}盒", "x{}", "×{}", "{} pcs"]
PRICES = ["{0}元", "¥{0}", "每个{0}元", "{0}元/份", "单价{0}", "一个{0}块", "P{0} each", "共{1}元"]
OPENINGS = ["", "中秋博饼奖品", "各位家人，今年的奖品如下：", "Hi all! Here are the prizes:", "2026年状元博饼大赛"]
CLOSINGS = ["", "谢谢大家！", "注：状元最后发", "时间：周六晚7点", "See you on Saturday!", "共{count}份"]
HEADERS = [
    ("奖项", "奖品", "数量", "单价"),
    ("獎別", "品名", "名額", "價值（元）"),
    ("Tier", "Item", "Qty", "Unit price"),
]


def random_lines(rng, names):
    counts = rng.choice([[line.quantity for line in lines] for lines in (FULL_SET, HALF_SET)] + [[1, 3, 5, 10, 20, 30]])
    prices = rng.choice([[None] * 6, [300, 150, 75, 37.5, 18, 9.5], [888, 200, 88, 50, 20, 5]])
    return [Line(*fields) for fields in zip(TIERS, counts, rng.sample(names, 6), prices, strict=True)]


def as_chat(rng, lines, tiers, is_clean):
    layout, count, price, bullets = map(rng.choice, (LINES, COUNTS, PRICES, BULLETS))
    texts = []
    for bullet, tier, (_, quantity, name, value) in zip(bullets, tiers, lines, strict=True):
        worth = price.format(value, f"{value * quantity:g}") if value else ""
        text = layout.format(t=tier, n=name, c=count.format(quantity), q=quantity, p=worth).strip(" ，-")
        # Where no number parts a remark from the name, it stays in the name.
        remarks = [""] if is_clean or text.endswith(name) else [""] * 27 + ["（已买）", " 阿美带", " 20"]
        texts.append(bullet + text + rng.choice(remarks))
    return rng.choice(["\n", "\n", "。\n", "；"]).join(texts)


def as_table(rng, lines, tiers, is_clean):
    rows = [[tier, line.name, line.quantity, line.value or ""] for tier, line in zip(tiers, lines, strict=True)]
    header = list(rng.choice(HEADERS))
    if not is_clean:
        header[rng.randrange(4)] = rng.choice(["东西", "Ilan", "其他"])
    if not is_clean or rng.random() < 0.7:
        extra = rng.choice([("备注", "已买"), ("赞助人", "阿美"), ("货号", "20417")])
        rows = [[*header, extra[0]], *([*row, extra[1]] for row in rows)]
    order, separator = rng.sample(range(len(rows[0])), len(rows[0])), rng.choice(",\t;")
    return "\n".join(separator.join(str(row[column]) for column in order) for row in rows)


@pytest.mark.parametrize("is_clean", [True, False])
@pytest.mark.parametrize("write", [as_chat, as_table])
@pytest.mark.parametrize("lists", [100, pytest.param(300, marks=pytest.mark.slow)])
def test_a_list_is_read_rightly_or_asked_about(write, is_clean, lists):
    rng, sure = random.Random(22), 0
    for _ in range(lists):
        lines, tiers = random_lines(rng, NAMES if is_clean else NAMES + ODD_NAMES), rng.choice(TIER_WORDS).split(",")
        if not is_clean and rng.random() < 0.2:
            tiers[rng.randrange(6)] = rng.choice(["分平", "小奖", "Apat"])
        closing = rng.choice(CLOSINGS).format(count=sum(line.quantity for line in lines))
        text = "\n".join([rng.choice(OPENINGS), write(rng, lines, tiers, is_clean), closing])
        reading = read(text)
        if is_clean or not reading.questions:
            assert ([prize.line for prize in reading.values], list(reading.questions)) == (lines, []), text
            sure += 1
    assert sure > lists / 10, "a reader that asks about everything would pass"
