"""These patterns, all for folded text, are the words that guest lists use in English and in Chinese.

No list of words is complete. So the readers are sure only of what a pattern explains whole, and ask about the rest.
"""

import re
from functools import lru_cache

from dicegames.lists.numbers import ENGLISH_NUMBERS, whole_number
from dicegames.lists.tokens import fold
from dicegames.text.names import width, without_emoji

HAN = "[\u3400-\u9fff\U00020000-\U0003ffff]"
WIDEST_NICKNAME = 12  # in Latin letters
_COUNT = r"[\d一二两三四五六七八九十]{1,2}"
RELATIVE = (
    r"家属|家人|老公|老婆|太太|先生|爱人|[男女]?朋友|娃|孩子|小孩|儿子|女儿|(?:family|guest|kid|wife|husband)s?\b"
)
_TABLE_NUMBER = r"\d{1,3}|[一二三四五六七八九十]{1,3}|(?<![a-z])[a-z]\d{0,2}"

TABLE = (
    rf"第? ?(?:{_TABLE_NUMBER}) ?号? ?桌|主桌|\b(?:head|top|main|vip|kids'?) table\b"
    rf"|(?:桌[号次]?|\btable(?![a-z])) ?(?:no\.?|#|:)? ?(?:{_TABLE_NUMBER}|{'|'.join(ENGLISH_NUMBERS)})(?![a-z\d])"
)
_NAMED_TABLE = rf"{HAN}{{2,4}}(?<!几)桌(?!\w)|[\w'’]{{2,20}} table\b(?! ?[\w#])"
UNSEATED = r"[暂还]?[未没待](?:分配?|安排|排)(?:桌位?|座位?)?(?!\w)|(?:unassigned|unseated|no table(?: yet)?)\b"
_TABLE_HEADING = re.compile(rf"({TABLE}|{UNSEATED}|{_NAMED_TABLE})[】\]]? ?(?:\([^)]{{0,40}}\))?[ :,、\-–—=*]*")
CONTACT = (
    r"(?:(?:电话|手机|\btel)[:.]? ?)?(?:\+\d\d|\(?(?<!\+)\d)(?:[ ()*.\-–]{0,2}\d){5,20}\d"
    r"|<?[a-z\d_.+-]{1,64}@[\w-]{1,64}\.[a-z\d.-]{1,64}>?"
)
COMPANIONS = (
    rf"\+ ?(?:\d\d?[人位]?(?![\d大]| ?(?:kid|adult))|{_COUNT}[人位]|一\b)"
    rf"|(?:\+ ?|& ?|\b(?:and |with |w/ ?)|(?<={HAN}{{2}})[和与及跟])(?:{RELATIVE})+"
    rf"|\bplus (?:one|two|\d)\b|(?<![a-z])[x×*] ?\d\b"
    rf"|(?:\bw/ ?|\bwith |\+ ?)?\b\d ?(?:people|pax|adults?|kids?)\b|{_COUNT}大{_COUNT}小"
    rf"|共?(?:\d\d?|(?<!{HAN}){_COUNT}) ?个?(?:大人|小孩|[人位个])|(?:一家|全家)(?:{_COUNT}[口人])?(?!\w)|夫[妇妻]"
    rf"|[带携](?:{_COUNT}[个位名]?)?(?:{RELATIVE})+|[带携]{_COUNT}[个位人]?(?!\w)|(?<={HAN}) \d$"
)
ABSENT = (
    r"(?:不[能克便]?|无法|没法)(?:来|去|到场?|参加|出席)了?|[来去]不了了?|请假|缺席|取消|[❌✗✘✖❎]"
    r"|\b(?:(?:can['’]?t|cannot|won['’]?t|unable to|will not) (?:come|go|make it|attend|join)"
    r"|not (?:coming|attending|going|joining)|declined?|cancell?ed|absent|unavailable|regrets|apologies)\b"
)
UNSURE = r"候补|备取|待定|不确定|不一定|可能|\b(?:maybe|tentative|not sure|tb[acd]|pending|wait(?:ing)? ?list)\b"
_PRESENT = (
    r"我?(?:已?确[认定]|准时|[会能要可])?(?:参加|出席|到场?|来|去)|已?确[认定]|已报名"
    r"|attend(?:ing)?|coming|going|confirmed|accept(?:ed|s)?|count me in|i.m in"
)
SAYS_PRESENT_OR_ABSENT = re.compile(f"{_PRESENT}|{ABSENT}")
_YES = re.compile(rf"(?:{_PRESENT}|是的?|好的?|可以|会|能|要|有空|y|true|1|in|ok|sure|[✓✔√✅☑👍])|(?:yes\b|是的?,).*")
_NO = re.compile(
    rf"(?:sorry,? |抱歉,?)?(?:i )?(?:{ABSENT})|否|不|不能|不会|没空|n|no|nope|false|0|out|[×👎]|(?:no,|no thank|否,).*"
)
# A remark with one of these may say that somebody is not coming, unless the rest of it is about food.
_DOUBT = re.compile(
    rf"{ABSENT}|{UNSURE}|[不没无未否假病退?]|出差|离职|值班|加班|外地|再说|看情况|下次|抱歉"
    r"|n['’]t\b|\b(?:no|not|out|away|sorry|sick|ill|if|might|leave|left|unable|skip|pass|abroad|travell?ing|resigned)\b"
)
_FOOD = (
    r"不能?[吃喝要]\w{0,4}|不辣|无忌口|^(?:无|没有|no|none)$"
    r"|\bno (?:pork|beef|\w*nuts?|meat|\w*fish|seafood|dairy|spic\w+)"
)
_GROUP = (
    rf"{HAN}{{1,6}}[部组科处室班队]|[a-z\d]+[组班队]|长辈|大人|小孩|小朋友|[男女]生|家人|sales|finance|marketing|hr|it"
    rf"|{HAN}{{0,6}}(?:公司|中心|财务|销售|行政|人事|研发|市场|亲友|亲戚|同事|同学|[男女]方)"
    r"|(?:(?!and |with )[\w'’]{1,20} ){0,2}(?:family|friends|cousins|kids|adults|colleagues|side|team)"
)
# A remark or a heading with one of these is about something other than whether its guest is coming.
OTHER_MATTER = re.compile(
    rf"{_FOOD}|{RELATIVE}|^素$|[吃全]素|素[食餐]|过敏|清真|忌口|晚[点到些]|[迟早]到|[带携]"
    r"|[开停班坐拼乘]车|住宿|已?[付交缴]|经理|总监|桌长|主任|谢谢|收到|\d[点栋楼室班届级岁]|\d号(?![晚上下中])"
    r"|儿童|宝宝|轮椅|新员工|实习|主持|领导|\b(?:child|baby|wheelchair|high ?chair|intern)\b"
    r"|\b(?:veg(?:an|etarian|gie)?|allerg\w+|halal|gluten|late|bring\w*"
    r"|paid|parking|driving|ride|shuttle|host|thanks?)\b"
    r"|\bplus.one|\d ?[ap]m\b"
)
_NOTICE = re.compile(
    r"^#|^```|接龙|名单|报名|中秋|博饼|聚会|聚餐|晚会|晚宴|活动|通知|须知|注意|时间|地点|地址|日期|费用|备注|截止|大家|各位"
    r"|所有人|欢迎|谢谢|座位|签到|制表|记得|每人|请(?!假)\S{3}|^(?:例|例如|示例|格式)\b|周[一二三四五六日末]晚|星期"
    r"|\d ?[年月点]|\d:\d\d|https?:|^(?:venue|address|when|where|time|date)\b"
    r"|\b(?:list|sign[- ]?ups?|party|dinner|night|festival|reunion|seating|rsvp|please|thanks|welcome|example"
    r"|everyone|(?:mon|tues|wednes|thurs|fri|satur|sun)day|20\d\d|\d+ ?[ap]m|e\.g)\b"
)
TOTAL = re.compile(
    r"(?:[合总共小]计|总人数|以上(?=共? ?\d)|(?:总|一)?共(?= ?\d)|(?:grand |sub)?total\b)\D{0,12}(\d{1,3})?"
)

# The first of these that matches the whole of a heading says what its column holds.
_HEADINGS = {
    "name": r"(?:员工|宾客|来宾|嘉宾|客人|人员|成员|同学|学生|中文|真实|请?(?:填写|输入)?[你您]的)?"
    r"(?:姓名|名字|名单|大名)"
    r"|名|名称|称呼|宾客|来宾|嘉宾|客人|玩家|人员|成员|(?:参加|参与|报名)(?:人|者|人员)|who|first"
    r"|(?:whatis)?(?:your)?(?:full|first|given|guest'?s?|player|employee|staff|attendee)?names?"
    r"|(?:nameof)?(?:guest|player|attendee|participant)s?",
    "surname": r"姓|姓氏|(?:last|family)name|last|surname",
    "table": r"桌|.{0,4}(?:桌[号次位别名]|台号|[几哪分在]一?桌)|(?:assigned)?tables?(?:no|number|#|name|assign\w*)?",
    "unkept": r"序号?|编号|#|no|s/?n|timestamp|.{0,4}(?:提交|填写|开始|结束|答题)\w{0,2}时间|(?:start|completion)time"
    r"|.*(?:电话|手机|联[系络]方式|邮箱|邮件|微信号|身份证|phone|mobile|e-?mail|whatsapp|viber|contactn).*|tel|微信",
    "id": r".{0,3}[工学]号|员工编号|(?:employee|staff|student)(?:id|no|number)|id",
    "count": r".*(?:人数|几[人位]|howmany|numberof).*|seats|pax|partysize|headcount",
    "answer": r"(?:是否|能否)?(?:参加|出席|到场)(?:情况|与否)?|rsvp(?:status)?|attending|attendance|coming",
    "note": r"备注|说明|留言|情况|notes?|remarks?|comments?",
    "other": r"部门|单位|班级|性别|年龄|职[务位]|关系|签到|座位?号?|department|dept|team|age|seat",
}
ABOUT_NAMES = re.compile(r"姓名|名字|昵称|称呼|name|call you|\bwho\b")
ABOUT_COMING = re.compile(r"参加|出席|到场|来[吗不]|[否能会]来|rsvp|attend|\bcom(?:e|ing)\b|\bjoin|make it|be there")

# The commonest surnames, and what pet names start with.
_SURNAME = (
    "欧阳|歐陽|司马|司馬|司徒|诸葛|諸葛|上官|"
    "[阿小老陈陳林黄王李张吴吳刘劉蔡杨楊郑鄭许許谢郭洪曾邱廖赖賴周叶葉苏蘇庄莊江吕呂何罗羅高萧蕭"
    "肖潘朱简簡钟鍾彭游詹胡施沈余卢盧梁赵趙颜顏柯翁魏孙孫戴范方宋邓鄧杜傅侯曹薛丁卓马馬阮董唐温溫"
    "蓝藍蒋蔣石古纪紀姚连連冯馮欧歐程汤湯田康姜白汪邹鄒尤巫黎涂龚龔严嚴韩韓袁金童陆夏柳邵钱伍倪于"
    "谭譚骆駱熊任甘秦顾顧毛章史官万俞雷饶饒崔孔孟贾賈段郝贺賀常武乔喬易文辜徐尹龙]"
)
_KIN = "[爸妈媽哥姐姊弟妹爷爺奶公婆伯叔姑舅姨婶嬸嫂嬷嬤姆]"
_CHINESE_NAME = re.compile(
    rf"(?!周[一二三四五六日末][晚到见来]?$)(?:{HAN}?{_KIN})?(?:{_SURNAME}){HAN}{{1,2}}|({HAN})\1"
    rf"|{HAN}{{0,3}}{_KIN}[丈父母夫]?|{HAN}{{2,6}}·{HAN}{{1,6}}"
)
_PARTICLES = ("de", "del", "dela", "la", "van", "von", "der", "bin", "da", "di", "y", "and")
_cached = lru_cache(maxsize=2048)  # row after row has the same headings, answers and tables


def bare(text: str) -> str:
    """Return a heading or an answer folded, without its brackets and the marks round it."""
    return re.sub(r"(?<=.)\([^)]*\)", "", fold(text[:120])).strip(" :.。!*【】[]()-—=#~\ufe0f")


@_cached
def heading_meaning(cell: str) -> str:
    """Return what the column under a heading such as `姓名 (Name)` or `1. 姓名*` holds, or "" if that is unknown."""
    whole = re.sub(r"^q?\d+[.、]|\d+$|[\s*:?._]", "", bare(cell)) or cell
    forms = (whole, *re.findall(rf"^({HAN}+)/?[a-z]+$", whole))
    return next((held for form in forms for held, words in _HEADINGS.items() if re.fullmatch(words, form)), "")


@_cached
def answer_in(text: str) -> bool | None:
    """Return whether the whole of an answer or a heading says yes, or None if it is neither a clear yes nor a no."""
    answer = bare(without_emoji(text) if any(map(str.isalpha, text)) else text)
    answer = re.sub(r"^(?:[a-d][.、] ?|以下(?:人员)?)|(?:的|人员|名单)+$", "", answer)
    return True if _YES.fullmatch(answer) else False if _NO.fullmatch(answer) else None


@_cached
def raises_doubt(remark: str) -> bool:
    return _DOUBT.search(re.sub(_FOOD, "", fold(remark))) is not None


def is_reply(heading: str) -> bool:
    """Return whether the whole of `heading` says yes, no or maybe."""
    return answer_in(heading) is not None or re.fullmatch(rf"(?:{UNSURE})(?:的|人员|名单)?", bare(heading)) is not None


def is_worded_answer(text: str) -> bool:
    return not text.isdecimal() and answer_in(text) is not None


def says_absent(text: str) -> bool:
    return re.search(ABSENT, fold(text)) is not None


def says_own_absence(remark: str) -> bool:
    """Return whether `remark` says that its guest is absent, and not that a relative or some other person is."""
    names_another = re.match(r"(?!Sorry|Now|Still)[A-Z][a-z]+ (?:can|won|is |will )", remark)
    mentions_another = re.search(rf"{RELATIVE}|[他她]|\bs?he\b", fold(remark))
    return says_absent(remark) and not (names_another or mentions_another)


def is_notice(text: str) -> bool:
    """Return whether `text` has a word that announcements use. A name such as 林中秋 is no notice."""
    return _NOTICE.search(fold(text)) is not None and not is_chinese_name(text)


def heads_guests(heading: str) -> bool:
    """Return whether `heading` plainly stands over guests, whether or not they are coming."""
    plain = bare(without_emoji(heading))
    is_about_coming = is_reply(heading) or ABOUT_COMING.search(plain) or re.search(rf"{ABSENT}|报名|sign.?up", plain)
    return bool(is_about_coming or is_group(plain) or leading_table(heading)[0] or heading_meaning(plain) == "name")


def fits_nickname(text: str) -> bool:
    return width(text) <= WIDEST_NICKNAME


def is_group(text: str) -> bool:
    """Return whether `text` names a department, a class, a household or the like."""
    if _CHINESE_NAME.fullmatch(folded := fold(text)):  # 周科 is a person, but 文艺部 and 陈家 are not
        return text[-1] == "部" or text[1:] == "家"
    return re.fullmatch(_GROUP, folded) is not None


def is_household(text: str) -> bool:
    """Return whether `text` is like `The Lim Family`, which may head some guests or stand for them."""
    return is_group(text) and re.search(r".(?:家| family)$", fold(text)) is not None


def glued_names(text: str) -> list[str]:
    """Return the two names that `text` may be, as 爸爸妈妈 and 陈伟林芳 may, or else `text` alone."""
    for first, second in ((text[:cut], text[cut:]) for cut in (3, 2) if cut + 2 <= len(text) <= 6):
        are_alike = bool(re.search(_KIN, first)) == bool(re.search(_KIN, second))  # 豆豆妈妈 is one person
        if are_alike and is_chinese_name(first) and is_chinese_name(second) and not re.fullmatch(_SURNAME, first):
            return [first, second]
    return [text]


@_cached
def is_name(text: str) -> bool:
    """Return whether `text` has the usual form of a name. A nickname may not, so this alone leaves nobody out."""
    if width(text) > len(text):
        return _CHINESE_NAME.fullmatch(fold(text)) is not None and not is_group(text)
    has_capitals = text[:1].isupper() and all(word[0].isupper() or word in _PARTICLES for word in text.split())
    return has_capitals and not re.search(r"[\d?!:]", text) and not is_group(text)


def is_chinese_name(text: str) -> bool:
    return width(text) > len(text) and is_name(text)


def table_key(label: str) -> str:
    """Return a table's number in plain digits, its letter in capitals, or its name as it is."""
    key = re.sub(r"^(?:第|桌[号次]?|table)? ?(?:no\.?|#|:)? ?|(?:\.0+| ?号? ?桌?)$", "", fold(label))
    number = ENGLISH_NUMBERS.index(key) + 1 if key in ENGLISH_NUMBERS else whole_number(key)
    return str(number) if number is not None else key.upper() if re.fullmatch(r"[a-z]\d*", key) else label


@_cached
def leading_table(text: str) -> tuple[str, str]:
    """Return the table with which `text` starts, and the words after it. The table is "" if there is none."""
    label = without_emoji(text).lstrip(" 【[-—=*#")
    match = _TABLE_HEADING.match(fold(label))
    return (table_key(label[: match.end(1)]), label[match.end() :]) if match else ("", text)


def without_contacts(text: str) -> str:
    """Return `text` without phone numbers and e-mail addresses. A date is neither."""
    for match in reversed(list(re.finditer(rf"(?<!\d)(?:19|20)\d\d[-.]\d\d?[-.]\d\d?(?!\d)|({CONTACT})", fold(text)))):
        if match[1]:
            text = f"{text[: match.start()]} {text[match.end() :]}"
    return " ".join(text.split()).strip(" ,，;；/、")
