import io
import re
import subprocess
import sys
from datetime import date
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dicegames.bobing.prizes import prize_list
from dicegames.bobing.prizes.prize_list.command import print_out
from dicegames.lists.command import settled
from dicegames.lists.sheets import ListSource
from dicegames.rules.bobing.prizes import FULL_SET, TIER_NAMES, TIERS, Line, read_lines
from dicegames.rules.bobing.ranks import RANKS
from dicegames.text.messages import LANGUAGES, InputError
from tests.lists.workbooks import edited, ods, saved, xls, xlsx

TEMPLATES = Path(__file__).parents[2] / "samples" / "templates"  # from a release whose tiers were “2nd prize” and so on
LIST = "奖项,奖品,数量,单价\n状元,电饭煲,1,300\n一秀,纸巾,20,9.5\n一秀,香皂,12,4\n"
LINES = (Line("zhuangyuan", 1, "电饭煲", 300), Line("yixiu", 20, "纸巾", 9.5), Line("yixiu", 12, "香皂", 4))
ROWS = [
    ["奖项", "奖品", "数量", "单价"],
    ["状元", "电饭煲", 1, 300],
    ["一秀", "纸巾", 20, 9.5],
    ["一秀", "香皂", 12, 4],
]
fuzz = settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.fixture
def read(tmp_path):
    def read(content, accept_guesses=False):
        data = content.encode() if isinstance(content, str) else content
        is_workbook = data.startswith((b"PK", b"\xd0\xcf\x11"))
        suffix = (
            ".csv" if not is_workbook else ".ods" if b"mimetype" in data else ".xlsx" if data[:2] == b"PK" else ".xls"
        )
        path = tmp_path / f"prizes{suffix}"
        path.write_bytes(data)
        return read_lines(print_out(settled(prize_list.read, path, None, accept_guesses))[0])

    return read


@pytest.fixture
def refusal(read):
    def refusal(content):
        with pytest.raises(InputError) as caught:
            read(content)
        return str(caught.value)

    return refusal


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "gbk"])
@pytest.mark.parametrize("separator", ",;\t|，")
def test_encodings_and_separators(read, encoding, separator):
    assert read(LIST.replace(",", separator).replace("\n", "\r\n").encode(encoding)) == LINES


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("separator", ",;\t|，")
def test_utf16_with_no_byte_order_mark(read, encoding, separator):
    assert read(LIST.replace(",", separator).encode(encoding)) == LINES


@pytest.mark.parametrize(
    ("encoding", "tier", "names"),
    [
        ("gbk", "一等奖", "电饭煲 茶叶礼盒 花生油 牙膏 纸巾 红包 月饼 蓝牙音箱 自行车 展台 电费 電鍋 衛生紙"),
        ("big5", "一等獎", "電鍋 茶葉禮盒 花生油 牙膏 衛生紙 紅包 月餅 藍牙喇叭 腳踏車 七里香 許功蓋"),
        ("gbk", "1st prize", "电饭煲 茶叶礼盒 花生油 月饼 自行车 电费 衛生紙"),
        ("big5", "1st prize", "花生油 牙膏 衛生紙 紅包 月餅 藍牙喇叭 七里香 許功蓋"),
        ("cp1252", "1st prize", "Crème Café Müsli Piña Éclair"),
        ("mac_roman", "1st prize", "Crème Café Müsli"),
        ("utf-8", "1st prize", "Crème Чай お茶"),
    ],
)
def test_the_encoding_of_one_row_is_told_or_asked_about(tmp_path, encoding, tier, names):
    path = tmp_path / "prizes.csv"
    for name in names.split():
        path.write_bytes(f"tier,name,count\n{tier},{name},1".encode(encoding))
        source = ListSource(path)
        questions = prize_list.read(source, {}).questions.values()
        answers = [{question.key: choice.key} for question in questions for choice in question.choices] or [{}]
        assert Line("zhuangyuan", 1, name) in [prize_list.read(source, each).values[0].line for each in answers]


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + LIST.replace(",", ";").replace("9.5", "9,5"),
        LIST.replace("\n", "\r"),
        LIST.replace("\n", ",\n").replace("单价,", "单价"),
        LIST.replace("\n", "\n\n,,,\n"),
        LIST.replace(",", " ,　"),
        "中秋博饼, 2026; 奖品\n日期,2026\n\n" + LIST,
        LIST + "合计,,33,\n",
        LIST + ",Total,33,538\n",
        LIST + ",,33,\n",
        LIST + ",,,538\n",
        LIST + "Total: 33 prizes\n\nBring a bowl, six dice, and tea\n",
        LIST + "注：状元最后发, 先到先得,,\n制表人：阿美\n",
        LIST.replace("一秀,纸巾", "状元小计,,1,\n一秀,纸巾") + "一秀,小计,32,\n總計,,33,\n",
        LIST.replace("一秀,纸巾", "奖项,奖品,数量,单价\n一秀,纸巾"),
        LIST.replace("一秀,香皂", ",香皂"),
        LIST.replace("一秀,香皂", "同上,香皂"),
        LIST.replace("状元", ",,(个),(元)\n状元"),
        "奖项,奖品,数量,单价\n状元\n,电饭煲,1,300\n一秀\n,纸巾,20,9.5\n,香皂,12,4",
        "奖项,奖品,,\n,名称,数量,单价\n" + LIST.split("\n", 1)[1],
        "Price (RMB),QTY,Item,Prize\n300,1,电饭煲,1st\n9.5,20,纸巾,6th\n4,12,香皂,6th",
        "序号,等级,名称,礼品,采购数量,金额,参考单价（元）,备注\n1,一等奖,状元,电饭煲,1,300,300,\n"
        "2,六等奖,一秀,纸巾,20,190,9.5,合计\n3,六等奖,一秀,香皂,12,48,4,状元",
        "Tier,Prize,Amount,Total\n1st,电饭煲,1,300\n6th,纸巾,20,190\n6th,香皂,12,48",
        "奖项,奖品,数量,金额\n状元,电饭煲,1,300\n一秀,纸巾,20,190\n一秀,香皂,12,48\n合计,,33,538",
        LIST.replace("单价", "金额") + "合计,,33,538",
        "奖项,奖品,单价\n状元（1名）,电饭煲,300\n一秀 20个,纸巾,9.5\n一秀×12,香皂,4",
        "奖项,状元,一秀,一秀\n奖品,电饭煲,纸巾,香皂\n数量,1,20,12\n单价,300,9.5,4",
        LIST.split("\n", 1)[1],
        "Party\n\n电饭煲,300,状元,1\n纸巾,9.5,一秀,20\n香皂,4,,12\n合计,,,33",
        "1,状元,电饭煲,1,300,300\n2,一秀,纸巾,20,9.5,190\n3,一秀,香皂,12,4,48,阿美买",
        'Stufe;Gewinn;Anzahl;Preis\n1st;"电饭煲";1;300,00 €\n6th;纸巾;20;9,50 €\n6th;="香皂";12;4,00 €',
    ],
)
def test_layouts(read, text):
    lines = read(text)
    assert lines == LINES
    assert [type(line.value) for line in lines] == [int, float, int]


def test_whole_numbers_without_a_header_are_told_apart_by_the_game(read):
    assert read("状元,Fan,300,1\n一秀,Pen,5,32") == (Line("zhuangyuan", 1, "Fan", 300), Line("yixiu", 32, "Pen", 5))
    assert read("对堂,Fan,3,90\n一秀,Pen,25,5") == (Line("duitang", 3, "Fan", 90), Line("yixiu", 25, "Pen", 5))


@pytest.mark.parametrize("name", ["Total Care mouthwash", "Total", "状元饼", "007", "Gift", "=1+1", "100元"])
def test_names_that_look_like_something_else(read, name):
    assert read(f"tier,name,count\n1st,{name},1\n2nd,Tea,2")[0].name == name


def test_quoted_names(read):
    lines = read('tier,name,count\n1st,"Tea, ""old""\nboxed",1\n2nd,12" pan,2')
    assert [line.name for line in lines] == ['Tea, "old" boxed', '12" pan']


@pytest.mark.parametrize(
    "spellings",
    [
        "狀元,對堂,三紅,四進,二舉,一秀",
        "状元饼,榜眼、探花,会元,进士,舉人,秀才",
        "一等奖,二等獎,3等奖,四等,第五名,６等奖",
        "1st prize,SECOND PRIZE,3rd,Fourth,5th Place,sixth",
        "Four Reds,Two Triples,Three Reds,Four of a Kind,Two Reds,One Red",
        "Four 4s,straight,THREE 4S,four-of-a-kind,Two 4's,One 4",
        "four fours,Straights,Three Fours,4 of a kind,two fours,one four",
        "状元 Top Scholar,Straight (2nd prize),三红 Three 4s,Four of a kind 四进,5. Two 4s,One 4 (一秀)",
        "Zhuàng Yuán,dui-tang,San_Hong,sijin,Er Ju,YIXIU",
        "一等奖（状元）,对堂 2nd prize,3. 三红,4th prize (四进),二举(44),一秀/秀才",
    ],
)
def test_tier_spellings(read, spellings):
    assert tuple(line.tier for line in read("".join(f"{tier},1\n" for tier in spellings.split(",")))) == TIERS


@pytest.mark.parametrize("language", LANGUAGES)
def test_our_own_names_are_read(read, language):
    named = [*TIER_NAMES.items(), *((rank.tier, rank.name) for rank in RANKS.values() if rank.tier)]
    lines = read("".join(f"{name.render(language)},1\n" for _, name in named))
    assert [line.tier for line in lines] == [tier for tier, _ in named]


@pytest.mark.parametrize(
    "text",
    [
        "Three 4s,4\nTwo 4s,16\nOne 4,32",
        "4,Three 4s\n16,Two 4s\n32,One 4",
        "Three 4s x4\nTwo 4s ×16\nOne 4 (x32)",
        "Tier,Three 4s,Two 4s,One 4\nCount,4,16,32",
    ],
)
def test_the_4_in_a_tiers_name_is_neither_a_count_nor_a_price(read, text):
    assert read(text) == (Line("sanhong", 4), Line("erju", 16), Line("yixiu", 32))


@pytest.mark.parametrize("tier", ["Three 4s", "One 4"])
def test_a_tiers_name_does_not_stand_in_for_a_missing_count(refusal, tier):
    assert "How many prizes" in refusal(f"Straight,Fan,2\n{tier},Tea")


@pytest.mark.parametrize(
    "count", ["32个", "３２", "32 pcs", "x32", "32.0", "三十二", "三十二份", "叁拾贰", "卅二", "'32"]
)
def test_counts(read, count):
    assert read(f"tier\tcount\n一秀\t{count}") == (Line("yixiu", 32),)


@pytest.mark.parametrize(
    ("value", "spellings"),
    [
        (3.5, "¥3.50|￥３．５|3,5|3,50 €|3.5元/个|RMB 3.5|NT$3.5|3块5|三块五|约3.5元|$3.50 each|₱3.5"),
        (1200, "1,200|1 200|1'200|1,200.00|1.200,00|1.2k|1.2E+03|一千二|壹仟贰佰元整|0.12万|1200,-"),
        (305, "三百零五"),
        (12000, "一万二|1.2万"),
        (0, "0|free|零"),
        (None, "|-|n/a|待定|¥ -"),
    ],
)
def test_values(read, value, spellings):
    for spelling in spellings.split("|"):
        assert read(f"tier\tcount\tvalue\n一秀\t2\t{spelling}")[0].value == value, spelling


def test_the_column_settles_its_decimal_mark(read):
    assert read("tier;count;value\n1st;1;1.200\n6th;2;9,50")[0].value == 1200
    assert read("tier;count;value\n1st;1;1.200\n6th;2;9.50")[0].value == 1.2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (LIST + "lucky draw,Mug,3", "row 5 .*Which tier is “lucky draw”"),
        (LIST + "特等奖,Mug,", "row 5 .*Which tier is “特等奖"),
        ("特等奖,Car,1\n一等奖,Fan,1", "row 1 .*Which tier is “特等奖"),
        ("tier,name,count\n1,Fan,1", "row 2 .*Which tier is “1”"),
        (LIST + "幸运奖\n,Mug,3", "row 6 .*Which tier is “幸运奖”"),
        (LIST + "合计,,33\n,餐费,1", "row 6 .*Which tier is “餐费, 1”"),
        (LIST + "\nlucky draw,Mug,some", "row 6 .*Which tier is “lucky draw”"),
        (LIST + "二举,,\n合计,,33", "row 5 .*How many prizes is “二举”"),
        ("tier,count,value,note\n1st,1,1,200,", "row 2 .*Which number is meant.*“1,200”"),
        ('tier,count,value\n1st,1,"1,200"\n6th,2,"3,50"', "row 2 .*How much is “1,200”"),
        (LIST + ",,5", "row 5 .*says “5”, but its rows add up to 33"),
        (LIST + "合计,,33,600", "row 5 .*add up to 538"),
        (LIST + ",Mug", "row 5 .*How many prizes"),
        (LIST + "二举,Mug,,3", "row 5 .*How many prizes"),
        (LIST + "二举,Mug,16,", "row 5 .*has no price"),
        *(
            (LIST + f"二举,Mug,{n}", "row 5 .*How many prizes")
            for n in ("0", "-1", "2.5", "3-4", "三四", "若干", "1打")
        ),
        *(
            (LIST + f"二举,Mug,1,{n}", f"row 5 .*The price “{n}”")
            for n in ("-1", "10-20", "5%", "inf", "1e99", "#REF!")
        ),
        ("tier,count,value\n1st,1,1.200", "row 2 .*How much is “1.200”"),
        ("tier;count;value\n1st;1;1,200", "row 2 .*How much is “1,200”"),
        (LIST + "二举,Mug,1,37,5", "row 5 .*Which number is meant.*“37,5”"),
        (LIST.replace("单价", "金额"), "row 1 .*Is “金额” the price of one prize, or of the whole row"),
        ("三红,Mug,5,6", "row 1 .*Which number in “三红, Mug, 5, 6” is the count"),
        ("状元,Fan,Amy,1\n一秀,Pen,Bo,32", "row 1 .*What is in the column “Amy”"),
        ("tier,name,lots\n1st,Fan,3", "row 1 .*What is in the column “lots”"),
        ("name,count\nFan,1", "row 2 .*Which tier"),
        ("Fan,1\nPen,2", "row 1 .*Which tier"),
        ("Fan,1\n" * 40, "names no tier"),
        ("tier,count,qty\n1st,1,2", "row 1 .*What is in the column “qty”"),
        ("奖项,数量,等级\n状元,1,一秀", "row 2 .*Which tier"),
        ('tier,count,note\n1st,1,"big\n2nd,2,\n3rd,4,', "row 2: a quotation mark is not closed"),
        ("tier,name,count\n", "no prizes"),
        ("tier,name,count\n1st," + "x" * 201 + ",1", "row 2 .*cannot be used as it is"),
        ("一秀,1\n" * 501, "at most 500 lines"),
        ("一秀,1\n" * 100_000, "at most 2,000 rows"),
        ("tier,count\n一秀,1000\n二举,1001", "a prize list can have at most 2,000 prizes"),
        ("a," * 100_000, "too many cells"),
        ("", "empty"),
        ("\ufeff\n , ,\n", "empty"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_refusals_name_the_cause(refusal, text, cause):
    assert re.search(cause, refusal(text))


def test_the_limits_themselves_are_allowed(read):
    assert len(read("一秀,4\n" * 500)) == 500


@pytest.mark.parametrize("workbook", [xlsx, xls])
@pytest.mark.usefixtures("in_this_process")
def test_merged_cells(read, refusal, workbook):
    rows = [["中秋"], ["奖项", "奖品"], [None, "名称", "数量", "单价"], *ROWS[1:], [None, "小计", 32]]
    assert read(workbook(rows, merge=["A1:D1", "A2:A3", "B2:D2", "A5:A7"])) == LINES
    assert [line.name for line in read(workbook(ROWS, merge=["B2:B4"]))] == ["电饭煲"] * 3
    assert "How many prizes is “一秀, 香皂, 20, 4”" in refusal(workbook(ROWS, merge=["C3:C4"]))


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
@pytest.mark.usefixtures("in_this_process")
def test_a_cell_that_a_formula_left_empty_is_asked_about(refusal, workbook):
    assert "How many prizes is “一秀, 香皂, 4”" in refusal(workbook([*ROWS[:3], ["一秀", "香皂", None, 4]]))
    assert "“一秀, 香皂, 12” has no price" in refusal(workbook([*ROWS[:3], ["一秀", "香皂", 12, None]]))


def test_a_formula_is_read_by_its_saved_result(read, refusal):
    lookup = xlsx([*ROWS[:3], ["一秀", "香皂", "=VLOOKUP(1)", 4]])
    assert "How many prizes" in refusal(lookup)
    assert read(edited(lookup, r"<v ?/>|<v></v>", "<v>12</v>")) == LINES


@pytest.mark.usefixtures("in_this_process")
def test_numbers_in_a_workbook(read, refusal):
    assert read(xlsx([ROWS[0], ["状元", 520, 1.0, 1.125]])) == (Line("zhuangyuan", 1, "520", 1.125),)
    assert "The price “2026-01-02”" in refusal(xlsx([ROWS[0], ["状元", "Fan", 1, date(2026, 1, 2)]]))
    assert "The price “#REF!”" in refusal(xlsx([ROWS[0], ["状元", "Fan", 1, "#REF!"]]))
    for cells in (["#REF!", 300], [300, "#REF!"]):
        assert "The price “#REF!”" in refusal(xlsx([[*ROWS[0], "小计"], ["状元", "Fan", 1, *cells]]))
    assert "How many prizes is “状元, Fan, TRUE”" in refusal(xlsx([ROWS[0], ["状元", "Fan", True]]))


@pytest.mark.parametrize("workbook", [xlsx, xls, ods])
@pytest.mark.usefixtures("in_this_process")
def test_several_sheets(read, refusal, workbook):
    other = [ROWS[0], ["状元", "Fan", 1]]
    assert read(workbook([], [["Name", "Count"], ["Amy", 2]], [["状元", "four 4s"]], ROWS, ROWS)) == LINES
    assert read(workbook(ROWS, other, hidden=[1])) == LINES
    assert "Which sheet has the prize list?" in refusal(workbook(ROWS, other))
    assert "Which tier is “x”" in refusal(workbook([["Notes"]], [*ROWS, ["x", "Fan", 1]]))
    assert "empty" in refusal(workbook([]))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("earlier_release", [False, True])
@pytest.mark.usefixtures("in_this_process")
def test_the_template_reads_back_empty_and_filled(read, language, earlier_release):
    data = (TEMPLATES / f"{language}.xlsx").read_bytes() if earlier_release else prize_list.template(language)
    assert read(data) == FULL_SET
    book = openpyxl.load_workbook(io.BytesIO(data))
    book.active["B4"], book.active["D4"] = "Fan", 88.5
    assert read(saved(book)) == (Line("zhuangyuan", 1, "Fan", 88.5), *FULL_SET[1:])


def test_heavy_libraries_are_imported_only_when_needed():
    code = "import sys; import dicegames.bobing.prizes.prize_list, dicegames.bobing.rule_sheet; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "dicegames.lists.sheets" in loaded
    assert not {"openpyxl", "chardet", "python_calamine"} & set(loaded)


def reads_or_refuses(read, content):
    try:
        lines = read(content)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert read_lines([line.to_json() for line in lines]) == lines


WORDS = [
    *re.split("[,\n]", LIST),
    "合计",
    "金额",
    "小计",
    "同上",
    "对堂2名",
    "1.200",
    "=C2",
    "=SUM(C:C)",
    "万",
    "注：",
    '"',
]
GRIDS = st.lists(
    st.lists(st.sampled_from(WORDS) | st.text("019.,e-万十零块¥k²٣ ", max_size=6) | st.text(max_size=3), max_size=6),
    max_size=6,
)


@fuzz
@given(GRIDS, st.sampled_from(["", LIST, "状元,1\n"]), st.sampled_from(",;\t"))
def test_any_table_is_read_or_refused(read, rows, start, separator):
    assert read(LIST.replace(",", separator)) == LINES
    reads_or_refuses(read, start.replace(",", separator) + "\n".join(map(separator.join, rows)))


@pytest.mark.parametrize(
    "files",
    [
        pytest.param([LIST.encode("gbk"), LIST.encode("utf-16")], id="texts"),
        pytest.param([xlsx(ROWS), xls(ROWS), ods(ROWS)], id="workbooks", marks=pytest.mark.slow),
    ],
)
@settings(fuzz, max_examples=20, deadline=None)
@given(draws=st.data(), place=st.integers(0, 6000), noise=st.binary())
def test_any_damage_is_read_or_refused(read, files, draws, place, noise):
    data = draws.draw(st.sampled_from(files))
    assert read(data) == LINES
    place %= len(data)
    reads_or_refuses(read, data[:place] + noise + data[place + len(noise) :])


@fuzz
@given(
    st.lists(
        st.builds(
            Line,
            st.sampled_from(TIERS),
            st.integers(1, 99),
            st.none() | st.from_regex(r"[A-Z茶][a-z叶,;]{0,8}品", fullmatch=True),
            st.none() | st.integers(0, 10**6).map(lambda cents: cents / 100),
        ),
        min_size=1,
        max_size=8,
    ),
    st.permutations(range(4)),
    st.sampled_from(",;\t"),
)
def test_any_list_reads_back(read, lines, order, separator):
    rows = [("tier", "count", "name", "value"), *lines]
    text = "\n".join(separator.join("" if row[i] is None else f'"{row[i]}"' for i in order) for row in rows)
    assert read(text, accept_guesses=True) == tuple(lines)
