"""Lists as hosts write them are read rightly, or asked about, and the reading follows the answers."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.bobing.prizes import prize_list
from dicegames.bobing.prizes.prize_list.command import print_out
from dicegames.lists.sheets import ListSource
from dicegames.rules.bobing.prizes import FULL_SET, read_lines
from dicegames.text.messages import LANGUAGES, InputError, Msg, render
from tests.bobing.prizes.readings import asked, prizes, read


@pytest.mark.parametrize(
    ("text", "expected", "rows_asked_about"),
    [
        (
            "🎲中秋奖品（10人一桌）\n🥇状元（1名）：美的电饭煲，价值300元\n对堂2名：铁观音 150元/份\n"
            "三红4个：花生油5L\n"
            "四进 洗衣液 8瓶 每瓶35元\n二举：牙膏×16\n一秀：纸巾20包、香皂12块\n共63份\n周六晚7点，记得带2个碗！",
            "状1 美的电饭煲 @300; 对2 铁观音 @150; 三4 花生油5L; 四8 洗衣液 @35; 二16 牙膏; 一20 纸巾; 一12 香皂",
            [],
        ),
        ("状元1个，对堂2个，三红4个\n四进8个，二举16个，一秀32个", "状1; 对2; 三4; 四8; 二16; 一32", []),
        ("一套会饼：1个状元、2个对堂、4个三红", "状1; 对2; 三4", []),
        ("状元1个 对堂两个", "状1; 对2", []),
        (
            "1、一等奖（状元）1名：iPhone 15\n2、二等奖 2名：100元红包\n3、三等奖（四进）4名：三红饼干",
            "状1 iPhone 15; 对2 100元红包; 四4 三红饼干",
            [],
        ),
        (
            "状元（1名）\n电饭煲\n对堂（2名）\n茶叶1盒\n一秀（32份）\n纸巾20包\n香皂12块\n谢谢大家",
            "状1 电饭煲; 对2 茶叶1盒; 一20 纸巾; 一12 香皂",
            [],
        ),
        ("1st Prize – 1 pc.\n2nd Prize – 2 pcs.\n6th Prize – 30 pcs.\nSee you there", "状1; 对2; 一30", []),
        ("奖项 奖品 单价 数量\n状元 电饭煲 300 1\n三红 饼干 75 4", "状1 电饭煲 @300; 三4 饼干 @75", []),
        (
            "1st Prize (Four 4s) - 1 pc - ₱500 voucher\n2nd Prize – Straight razor x2, $25 each\n"
            "* 3rd Prize (any four of a kind): 4 x Ham\nConsolation prize: sweets (32)\nDoor prize: TV",
            "状1 ₱500 voucher; 对2 Straight razor @25; 四4 Ham; 一32 sweets",
            [5],
        ),
        (
            "状元：四个4以上 电饭煲 1个\n榜眼、探花：各1个 茶叶\n"
            "三红：三个4，4份，状元红酒\n一秀（一个四）：32份 王中王火腿肠",
            "状1 电饭煲; 对2 茶叶; 三4 状元红酒; 一32 王中王火腿肠",
            [],
        ),
        ("狀元：電鍋 1台 NT$1,200\n對堂：茶葉 2盒 共600元", "状1 電鍋 @1200; 对2 茶葉 @300", []),
        ("状元：电饭煲1个\n一秀：纸巾32包\n每桌 10人", "状1 电饭煲; 一32 纸巾", []),
        ("状元:1 对堂:3 三红:4", "状1; 对3; 三4", []),
        ("状元（1）电饭煲\n对堂（3）茶叶", "状1 电饭煲; 对3 茶叶", []),
        ("电饭煲（状元）1个\nTea - 2nd prize - 3\n请注意（状元）最后发", "状1 电饭煲; 对3 Tea", []),
        ("状元的奖品是电饭煲，1个\nSecond Prize: 2 winners of a blender", "状1 电饭煲; 对2 blender", []),
        ("状元：购物卡300块\n一秀-纸巾-32", "状1 购物卡 @300; 一32 纸巾", []),
        ("状元是一台烤箱\n对堂是两箱牛奶\n三红4瓶油", "状1 烤箱; 对2 牛奶; 三4 油", []),
        ("1、状元一名，奖品：手表，价值900元；\n2、对堂两名，奖品：茶，价值90元。", "状1 手表 @900; 对2 茶 @90", []),
        ("状元，电饭煲1台，300元\n一秀，纸巾30包，5元", "状1 电饭煲 @300; 一30 纸巾 @5", []),
        ("頭獎 氣炸鍋 1名\n貳獎 禮券 2名\n陸獎 糖果 32名", "状1 氣炸鍋; 对2 禮券; 一32 糖果", []),
        ("1st prize (Chiong Guan) - P5,000 x 1\nIt Siu: noodles (32)", "状1 @5000; 一32 noodles", []),
        ("状元：电饭煲\n对堂：茶叶×2", "状1 电饭煲; 对2 茶叶", []),
        ("状元插金花：红包888元\n状元：烤箱1台", "状1 红包 @888; 状1 烤箱", [1]),
        # Cash, and prices with no currency
        ("状元：红包300块\n一秀-纸巾-32", "状1 红包 @300; 一32 纸巾", []),
        (
            "状元：现金500\n对堂：现金200*2\n四进：50*8\n一秀：红包32",
            "状1 现金 @500; 对2 现金 @200; 四8 @50; 一32 红包",
            [4],
        ),
        ("状元：1*300=300\n对堂 100元×3=300\n一秀：32*5=160元", "状1 @300; 对3 @100; 一32 @5", []),
        ("状元 1个 500块\n对堂：茶叶 2盒 150\n一秀：香皂32块", "状1 @500; 对2 茶叶 @150; 一32 香皂", [3]),
        ("状元 红包 1 300\n对堂 红包 3 100", "状1 红包 @300; 对3 红包 @100", []),
        # Numbers that belong to the name
        ("对堂*3 卷纸27卷\n三红：牛奶24瓶 4箱\n一秀：六个核桃30罐", "对3 卷纸27卷; 三4 牛奶24瓶; 一30 六个核桃", []),
        ("状元：烤箱1台\n三红：牛奶24瓶 3箱", "状1 烤箱; 三3 牛奶24瓶", [2]),
        (
            "状元 iPhone 16\n对堂 手环 9\n二举 数据线\n一秀 支架",
            "状1 iPhone 16; 对2 手环 9; 二16 数据线; 一32 支架",
            [1],
        ),
        # A tier that is misspelt, beside lines that are no prizes
        ("二姑 19:32\n壮元：烤箱 1\n对堂：茶 2\n一绣-纸巾-32\n地点：东海酒楼 3", "状1 烤箱; 对2 茶; 一32 纸巾", [2, 4]),
        ("状元：烤箱\n对堂：茶\n一锈：纸巾\n时间：周六晚上", "状1 烤箱; 对2 茶; 一32 纸巾", [3]),
        # With no counts
        ("状元：红包300块\n一秀：红包5块", "状1 红包 @300; 一32 红包 @5", []),
        ("状元：电饭煲一台\n对堂：茶叶一盒\n一秀：牙膏一支", "状1 电饭煲; 对2 茶叶; 一32 牙膏", [2]),
        ("【状元】电饭煲 300\n【对堂】茶 150\n【三红】油 75", "状1 电饭煲 @300; 对2 茶 @150; 三4 油 @75", [1]),
        ("状元\t电饭煲\t300元\n对堂\t茶叶\t150元", "状1 电饭煲 @300; 对2 茶叶 @150", []),
        ("奖项,奖品,数量\n三红,油,\n,米,\n,面,", "三2 油; 三1 米; 三1 面", []),
        (",状元,对堂,三红\n奖品,烤箱,茶,油", "状1 烤箱; 对2 茶; 三4 油", []),
        ("幸运奖,杯子\n状元,烤箱", "状1 烤箱", [1]),
        ("状元博饼大赛\n状元：烤箱\n对堂：茶\n三红花生油\n状元最后发", "状1 烤箱; 对2 茶; 三4 花生油", [4]),
        ("状元：烤箱\n三红、四进：洗衣液", "状1 烤箱; 三4 洗衣液; 四8 洗衣液", []),
        ("状元烤箱\n对堂茶叶", "状1 烤箱; 对2 茶叶", []),
        # Dice
        (
            "奖项,骰子,数量\n一等奖,4444xx,1\n二等奖,1-6,2\n三等奖,2222,4\n四等奖,4 4 4,8\n五等奖,⚃⚃,16\n六等奖,4,32",
            "状1; 对2; 四4; 三8; 二16; 一32",
            [],
        ),
        ("3rd,any 4 of a kind (not 4s),Ham,4\n4th,3 fours,Juice,8", "四4 Ham; 三8 Juice", []),
        ("奖项,数量,备注\n三等奖,4,四进\n四等奖,8,三红", "四4; 三8", []),
        ("奖项,规则,数量\n四进,四个4以外的,8", "四8", []),
        ("3rd prize,4\n4th prize,8", "三4; 四8", []),
        ("Tier,Dice,Qty\n1st,4 of a kind (4's),1\n2nd,3 4's,4\nApat,4 of a kind,8", "状1; 三4; 四8", []),
        # Other layouts
        ("状元（1名），红包200\n对堂（3名），茶", "状1 红包 @200; 对3 茶", []),
        ("獎項,產品名稱,數量,參考價\n頭獎,機車,1輛,900\n參獎,茶,4籃,贈品", "状1 機車 @900; 三4 茶", []),
        ("奖项,总数量,每桌数量\n状元,10,1\n对堂,20,2", "状1; 对2", []),
        ("状元,1,对堂,2\n四进,8,二举,16", "状1; 对2; 四8; 二16", []),
        ("奖项,数量,,奖项,数量\n状元,1,,四进,8\n对堂,2,,二举,16", "状1; 对2; 四8; 二16", []),
        ("| 奖项 | 数量 |\n|---|---|\n| 对堂（也叫榜眼） | 2 |", "对2", []),
        ("状元，电饭煲，1个\n对堂，茶叶，2盒\n三红：油4桶", "状1 电饭煲; 对2 茶叶; 三4 油", []),
        ("状元博饼大赛\n8,火腿,进士\n状元：四个4以上\n注：一秀先到先得", "四8 火腿", []),
    ],
    ids=lambda value: ascii(value[:12]),
)
def test_layouts(text, expected, rows_asked_about):
    found = read(text)
    assert (prizes(found), asked(found)) == (expected, rows_asked_about)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_example_on_the_page_is_read(language):
    example = Msg("Top Scholar: rice cooker × 1, $80\nStraight: tea × 2, $25\nThree 4s: mug × 4\n…")
    assert [prize.line[:2] for prize in read(render(example, language)).values] == [line[:2] for line in FULL_SET[:3]]


@pytest.mark.parametrize(
    ("rows", "tier"),
    [
        ("探花,4\n榜眼,2", "sanhong"),
        ("探花,2\n榜眼,1", "sanhong"),  # a half set
        ("探花,4", "sanhong"),
        ("探花\n榜眼\n进士", "sanhong"),
        ("探花,1\n榜眼,1", "duitang"),
        ("探花,2\n榜眼,2", "duitang"),
        ("探花,2", "duitang"),
        ("探花,3\n榜眼,1\n会元,4", "duitang"),
        ("三等奖（探花）,1\n二等奖（榜眼）,1\n四等奖（三红）,4", "duitang"),
    ],
)
def test_tanhua_is_told_by_the_counts_and_the_other_rows(rows, tier):
    found = read(rows)
    assert (found.values[0].line.tier, asked(found)) == (tier, [])
    assert "探花" in str(found.defaults[0])


@pytest.mark.parametrize(
    ("rows", "final"),
    [
        ("状元王,冰箱,1", [(1, "冰箱")]),
        ("特等奖（王中王）,冰箱,", [(1, "冰箱")]),
        ("状元王（全场1名）,冰箱,1", [(1, "冰箱")]),
        ("狀元（王中王）,冰箱,1", [(1, "冰箱")]),
        ("王中王二等奖,电视,1\n王中王一等奖,冰箱,1", [(2, "电视"), (1, "冰箱")]),
        ("王中王,冰箱,1\n,电视,1", [(1, "冰箱"), (2, "电视")]),
        ("王中王,冰箱,1\n第二名,电视,1", [(1, "冰箱"), (2, "电视")]),
        ("王中王奖品\n状元,冰箱,1\n榜眼,电视,1\n探花,手机,1", [(1, "冰箱"), (2, "电视"), (3, "手机")]),
        ("总决赛\n名次,奖品,数量\n第一名,冰箱,1", [(1, "冰箱")]),
        ("一等奖,冰箱,1,王中王", [(1, "冰箱")]),
        ("冠军,冰箱,1\n季军,手机,1", [(1, "冰箱"), (3, "手机")]),
    ],
)
def test_the_finals_prizes_never_go_to_the_table(rows, final):
    found = read(f"奖项,奖品,数量,备注\n状元,烤箱,1,参加王中王\n对堂,王中王,2\n{rows}")
    assert (prizes(found), asked(found)) == ("状1 烤箱; 对2 王中王", [])
    assert [(place, line.name) for place, line, _ in found.values if place] == final


def test_a_title_that_names_the_final_takes_no_prize_from_the_table():
    assert prizes(read("王中王大赛\n状元,烤箱,1\n对堂,茶,2")) == "状1 烤箱; 对2 茶"
    assert prizes(read("王中王大赛\n状元,烤箱,1\n状元,杯,1")) == "状1 烤箱; 状1 杯"


def test_the_finals_places_may_follow_it_on_one_line():
    found = read("状元：烤箱\n对堂：茶\n王中王：第一名 冰箱，第二名 电视，第三名 手机")
    assert prizes(found) == "状1 烤箱; 对2 茶"
    assert [(place, line.name) for place, line, _ in found.values if place] == [(1, "冰箱"), (2, "电视"), (3, "手机")]


GRAND_AND_FIRST = "Grand Prize,TV,1\n1st Prize,Fan,2\n2nd Prize,Mug,4"
AMOUNTS = "奖项,奖品,数量,金额\n对堂,茶,2,300\n三红,油,4,300"
TWO_PRICED = "奖项,奖品,数量,单价\n对堂,茶,2,100\n一秀,纸巾,20,3\n"


@pytest.mark.parametrize(
    ("text", "answers", "expected"),
    [
        (GRAND_AND_FIRST, ["zhuangyuan"], "状1 TV; 对2 Fan; 三4 Mug"),
        (GRAND_AND_FIRST, ["final"], "状2 Fan; 对4 Mug"),
        ("状元 1\n二举 16\n一绣：纸巾 32", ["yixiu"], "状1; 二16; 一32 纸巾"),
        ("状元 1\n二举 16\n一绣：纸巾 32", ["out"], "状1; 二16"),
        ("奖项,奖品,数量\n小奖,纸巾,20\n,香皂,12\n二举,笔,16", ["yixiu"], "一20 纸巾; 一12 香皂; 二16 笔"),
        (TWO_PRICED + "一秀,香皂,若干,10-20", ["usual", "none"], "对2 茶 @100; 一20 纸巾 @3; 一12 香皂"),
        (TWO_PRICED + "一秀,香皂,3-4,10-20", ["4", "20"], "对2 茶 @100; 一20 纸巾 @3; 一4 香皂 @20"),
        (TWO_PRICED + "一秀,香皂,12,", ["out"], "对2 茶 @100; 一20 纸巾 @3"),
        (TWO_PRICED + "合计,,34,", ["usual"], "对2 茶 @100; 一32 纸巾 @3"),
        (TWO_PRICED + "合计,,22,999", ["none"], "对2 茶; 一20 纸巾"),
        (TWO_PRICED + "一秀,香皂,12,0", ["none"], "对2 茶 @100; 一20 纸巾 @3; 一12 香皂"),
        (AMOUNTS, ["price"], "对2 茶 @300; 三4 油 @300"),
        (AMOUNTS, ["total"], "对2 茶 @150; 三4 油 @75"),
        ("奖项,数量,单价,小计\n对堂,2,100,300", ["total"], "对2 @150"),
        ("tier,count,value\n1st,1,1.200", ["decimals"], "状1 @1.2"),
        ("tier,count,value\n1st,1,1.200", ["thousands"], "状1 @1200"),
        ("tier,name,lots\n2nd,Fan,3", ["price"], "对2 Fan @3"),
        ("三红,Mug,5,6", ["1"], "三6 Mug @5"),
        ("状元,Fan,Amy,1\n一秀,Pen,Bo,32", ["name"], "状1 Amy; 一32 Bo"),
        ("三红：牛奶24瓶 3箱", ["24"], "三24 牛奶 3箱"),
        ("对堂 茶叶150 2盒", ["name"], "对2 茶叶150"),
        ("对堂 茶叶 2盒 阿美买", ["no"], "对2 茶叶"),
        ("状元：电饭煲一台\n一秀：牙膏一支", ["count"], "状1 电饭煲; 一1 牙膏"),
        ("状元：烤箱1台\n对堂：茶2盒\n共500元\n状元最后发", [], "状1 烤箱; 对2 茶"),
        ("状元 1个 300元\n对堂 2个 200元\n共500元", ["subtotals"], "状1 @300; 对2 @100"),
        ("Premio;Regalo;Cuántos\nPrimero;Horno;1\nSexto;Jabón;30", ["zhuangyuan", "yixiu"], "状1 Horno; 一30 Jabón"),
    ],
    ids=ascii,
)
def test_the_reading_follows_the_answers(text, answers, expected):
    found = read(text, *answers)
    assert (prizes(found), asked(found)) == (expected, [])


def test_an_empty_column_of_prices_is_mentioned():
    found = read("奖项,奖品,数量,单价\n状元,烤箱,1,\n对堂,茶,2,")
    assert (asked(found), list(map(str, found.defaults))) == (
        [],
        ["The column of prices is empty, so the prizes have none."],
    )


def test_a_heading_that_mentions_a_total_is_likely_the_subtotals():
    found = read("奖项,奖品,数量,花费合计\n对堂,茶,2,300")
    assert (prizes(found), asked(found)) == ("对2 茶 @150", [1])


def test_the_command_names_its_defaults_and_refuses_a_finals_prize():
    assert "no counts, so these are the usual ones" in str(print_out(read("状元：烤箱\n对堂：茶"))[1])
    with pytest.raises(InputError, match="row 3: “王中王, 1” is a prize for the final"):
        print_out(read("tier,count\n状元,1\n王中王,1"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("状元 烤箱\n对堂 茶", True),
        ("状元烤箱\n对堂茶叶\n三红花生油", True),
        ("奖项,数量\n状元,1", True),
        ("中秋博饼抢状元\n1. 林中秋\n2. 陈秀才\n3. 王状元", False),
        ("姓名,桌号\n林中秋,1\n陈伟,2\n黄一秀,4", False),
        ("姓名,桌号\n林中秋,状元桌\n陈伟,榜眼桌\n李明,探花桌", False),
        ("状元桌：阿美、阿明\n榜眼桌：小林、小陈\n探花桌：老王、老李", False),
        ("First name,Last name,Table\nAmy,Tan,1st\nBo,Uy,2nd", False),
        ("1st table: Amy, Bo\n2nd table: Cy, Di", False),
        ("Amy,1\nBo,2\nCy,4", False),
    ],
    ids=ascii,
)
def test_a_prize_list_is_told_from_a_guest_list(text, expected):
    assert prize_list.is_prize_list(ListSource(text)) == expected


TIER_WORDS = ["状元", "探花", "一秀", "王中王", "特等奖", "3rd", "四个4"]
PIECES = [
    *TIER_WORDS,
    "奖项",
    "奖品",
    "数量",
    "金额",
    "合计",
    "茶",
    "1",
    "2个",
    "x3",
    "¥5",
    "1.200",
    "若干",
    "同上",
    "5块",
]
TEXTS = st.lists(st.sampled_from([*PIECES, *",,,\n\n\n：（） 、\t"]), min_size=1, max_size=30).map("".join)


@settings(max_examples=300, derandomize=True)
@given(TEXTS, st.randoms(use_true_random=False))
def test_any_text_is_accounted_for_and_any_answers_settle_it(text, rng):
    source, answers = ListSource(f"{text}\n茶"), {}
    while questions := (found := prize_list.read(source, answers)).questions:
        key, _, choices, _ = next(iter(questions.values()))
        assert key not in answers and 2 <= len({choice.key for choice in choices}) == len(choices) <= 7
        answers[key] = rng.choice(choices).key
    accounted = {item.row.number for item in [*found.items, *found.left_out]}
    assert accounted >= {row.number for row in source.sheets(found)[0].rows if row.text.strip(", ")}
    lines = tuple(prize.line for prize in found.values)
    assert all(read_lines([line._replace(quantity=min(line.quantity, 99)).to_json()]) for line in lines)


@pytest.mark.parametrize("worth", ["每台价值", "每台单价", "每份价格约", "每台", "价值"])
def test_the_words_that_lead_up_to_a_price_are_no_part_of_the_name(worth):
    reading = read(f"状元1名：手表，价值899元；\n对堂2名：筋膜枪，{worth}229元；")
    assert prizes(reading) == "状1 手表 @899; 对2 筋膜枪 @229"


@pytest.mark.parametrize(
    "text",
    [
        "状元：电饭煲（已买）1台\n对堂：茶叶 还没到 2盒",
        "状元 电饭煲已买\n对堂 茶叶，买好了",
        "奖项,奖品,数量\n状元,电饭煲(待购),1\n对堂,茶叶（未付款）,2",
    ],
)
def test_words_that_say_what_has_become_of_a_prize_are_one_question(text):
    assert (prizes(read(text)), list(read(text).questions)) == ("状1 电饭煲; 对2 茶叶", ["remarks"])
    assert prizes(read(text, "yes")) != prizes(read(text))


def test_a_bracket_is_a_question_only_if_several_prizes_have_the_same():
    text = "1st prize: Kettle (bought) x1\n2nd prize: Towel (bought) x2"
    assert prizes(read(text, "no")) == "状1 Kettle; 对2 Towel"
    assert not read("状元：毛巾（红色）1条\n对堂：茶叶（铁观音）2盒").questions


@pytest.mark.parametrize(
    ("text", "expected", "rows_asked_about"),
    [
        ("状元：电饭煲\n对堂：三只松鼠\n三红：花生油", "状1 电饭煲; 对2 三只松鼠; 三4 花生油", []),
        ("奖项,奖品\n状元,电饭煲\n对堂,三只松鼠", "状1 电饭煲; 对2 三只松鼠", []),
        ("状元：电饭煲\n三红：六个核桃", "状1 电饭煲; 三4 六个核桃", []),
        ("状元：一台电饭煲\n对堂：三只杯子", "状1 电饭煲; 对2 三只杯子", [2]),
    ],
)
def test_a_numeral_that_starts_a_name_is_no_count_in_a_list_that_has_none(text, expected, rows_asked_about):
    assert (prizes(read(text)), asked(read(text))) == (expected, rows_asked_about)


@pytest.mark.parametrize("line", ["状元：金条 1个 1.5万", "状元：金条1.5万", "状元 金条 1 1.5万", "状元：金条 15千"])
def test_a_figure_in_thousands_is_a_price(line):
    assert (prizes(read(line)), asked(read(line))) == ("状1 金条 @15000", [])
