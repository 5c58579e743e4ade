"""Reading guest lists. A reading is written as `name@table|name`, with ` ?` at its end if a question is open."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicegames.evening.guests import Guest
from dicegames.lists.guests import ListedGuest, is_list, read, split_names
from dicegames.lists.guests.command import numbered_names, print_out
from dicegames.lists.guests.seats import by_table, seats_for
from dicegames.lists.sheets import ListSource
from dicegames.text.messages import InputError
from tests.lists.workbooks import workbook


def reading(source, answers=()):
    return read(ListSource(source), dict(answers))


def written(read):
    tables = [f"@{guest.table}" if guest.table else "" for guest in read.values]
    return "|".join(map(str.__add__, numbered_names(read.values), tables)) + (" ?" if read.questions else "")


def stated(text):
    return " ".join(map(str, reading(text).defaults))


SIGN_UPS = {
    "#接龙\n老同学聚一聚，周五六点半\n例 张三 2人\n\n1. 黄雅玲\n2、吴国栋\n3.Kim Ong\n4) 海阔天空\n5.\n6.": (
        "黄雅玲|吴国栋|Kim Ong|海阔天空"
    ),
    "1黄雅玲\n2 吴国栋\n（3）苏晴\n④郭伟\n５．许诺\n6️⃣何欢": ("黄雅玲|吴国栋|苏晴|郭伟|许诺|何欢"),
    "#接龙 吃饭 1.黄雅玲 2.吴国栋 3.Kim Ong": ("黄雅玲|吴国栋|Kim Ong"),
    "#接龙\n吃饭啦\n1. 黄雅玲": ("黄雅玲"),
    "9月25日\n18:30 开始\n10.1 放假\n1. 黄雅玲\n2. 苏晴\n请准时到": ("黄雅玲|苏晴"),
    "1. 时间：周五\n2. 地点：阿嬷家\n\n1. 黄雅玲\n2. 苏晴": ("黄雅玲|苏晴"),
    "1. 黄雅玲\n2. 苏晴\n郭伟": ("黄雅玲|苏晴|郭伟 ?"),
    "1. 黄雅玲+1\n2. 苏晴，2人\n3. 郭伟 两大一小\n4. 许诺一家三口\n5. Kim x2\n6. 何欢 3": (
        "黄雅玲|苏晴|郭伟|许诺|Kim|何欢"
    ),
    "1. 黄雅玲 13900001111\n2. 苏晴139-0000-2222\n3. Kim <kim@example.org>": ("黄雅玲|苏晴|Kim"),
    "1. 黄雅玲（素食，不吃辣）\n2. 苏晴，晚点到\n3. 财务部-郭伟\n4. 许诺 销售部\n5. Kim - bringing cake": (
        "黄雅玲|苏晴|郭伟|许诺|Kim"
    ),
    "1. 黄雅玲、苏晴\n2. 郭伟 许诺\n3. Kim and Lee\n4. Mr and Mrs Ng\n5. 何欢和吴国栋": (
        "黄雅玲|苏晴|郭伟|许诺|Kim|Lee|Mr and Mrs Ng|何欢|吴国栋 ?"
    ),
    "1. 黄雅玲\n2. 苏晴 请假\n3. 郭伟，来不了\n4. Kim (can't make it)": ("黄雅玲 ?"),
    "1. 黄雅玲\n2. 苏晴 不克參加\n3. 郭伟 替许诺说他不来\n4. Kim (Lee can't come)": ("黄雅玲|郭伟|Kim ?"),
    "1. 🌸花花🌸\n2. 🌙\n3. 苏 晴\n4. 李一凡\n5. 王三位": ("花花|🌙|苏晴|李一凡|王三位"),
    "1. 黄雅玲 第2桌\n2. 苏晴（1号桌）\n3. Kim, table 3": ("黄雅玲@2|苏晴@1|Kim@3"),
    "1. 黄雅玲 黄雅玲\n2. 苏晴和老公\n3. 郭伟带儿子\n4. Kim and wife": ("黄雅玲|苏晴|郭伟|Kim"),
    "不能来的请私聊\n1. 黄雅玲\n2. 苏晴\n候補\n1. 郭伟\n请假（2人）：\n1. 许诺\n2. 何欢": ("黄雅玲|苏晴|郭伟 ?"),
}
LINES = {
    "参加：黄雅玲、苏晴\n请假：郭伟、许诺\n何欢、豆豆\n待定：吴国栋": ("黄雅玲|苏晴|何欢|豆豆|吴国栋 ?"),
    "Kim\nLee\nCan't come:\nSam\nMaybe:\nJo": ("Kim|Lee|Jo ?"),
    "黄雅玲\n不来了\n苏晴": ("黄雅玲|苏晴 ?"),
    "@黄雅玲\u2005@豆豆\u2005记得带碗": ("黄雅玲|豆豆 ?"),
    "黄雅玲，苏晴、郭伟; Kim Ong,Lee。": ("黄雅玲|苏晴|郭伟|Kim Ong|Lee"),
    "黄雅玲 苏晴　郭 伟 Kim Ong 豆豆": ("黄雅玲|苏晴|郭伟|Kim Ong|豆豆"),
    "黄雅玲\t苏晴\tKim Ong": ("黄雅玲|苏晴|Kim Ong"),
    "@黄雅玲\u2005@豆豆\u2005@Kim Ong": ("黄雅玲|豆豆|Kim Ong"),
    "Kim, Lee, Mary Jo and Sam Jr.": ("Kim|Lee|Mary Jo|Sam Jr."),
    "```\n**Kim**\nＬｅｅ\n```": ("Kim|Lee"),
    "Kim Lee Sam Jo": ("Kim|Lee|Sam|Jo ?"),
    "黄家\n豆豆 球球\n欧阳 明明\nKim & family\n苏晴+老公": ("豆豆|球球|欧阳明明|Kim|苏晴 ?"),
    "kim, lee, sam": ("kim|lee|sam"),
    "今晚名单：黄雅玲、苏晴、豆豆": ("黄雅玲|苏晴|豆豆"),
    "Who's coming on Friday?\n- Kim\n- Anne-Marie\n• O'Neil\nJosé (from 7 pm)": ("Kim|Anne-Marie|O'Neil|José"),
    "我们家的大团圆\n黄雅玲\n苏晴\n二舅妈": ("黄雅玲|苏晴|二舅妈"),
    "姓名\n黄雅玲\n豆豆\n共2人": ("黄雅玲|豆豆"),
    "Kim\nkim\nKim\nChristopher Robinson": ("Kim|kim 2|Kim 3|Christopher Robinson"),
    "Kim\nMaria del Carmen Fernandez de la Vega\nBring something sweet for the children": (
        "Kim|Maria del Carmen Fernandez de la Vega ?"
    ),
    "财务部：黄雅玲、苏晴\n销售部\n郭伟、许诺": ("黄雅玲|苏晴|郭伟|许诺"),
    "第一桌：黄雅玲、苏晴\n第十二桌（2人） 郭伟 许诺\n主桌\n阿嬷": ("黄雅玲@1|苏晴@1|郭伟@12|许诺@12|阿嬷@主桌"),
    "Table 1\n1. Kim\n2. Lee\n\nTable b:\n1. Sam": ("Kim@1|Lee@1|Sam@B"),
    "Table 1: Kim, Lee\nTable 2: Sam, Jo": ("Kim@1|Lee@1|Sam@2|Jo@2"),
    "黄雅玲 13900001111\n苏晴：13900002222": ("黄雅玲|苏晴"),
}
TABLES = {
    "Name,RSVP\nKim,Yes\nLee,Maybe\nSam,No": ("Kim|Lee ?"),
    "名单\n\n序号,部门,姓 名,桌号\n1,财务,黄雅玲,第2桌\n2,财务,苏 晴,01\n3,,,\n合计,,2,": ("黄雅玲@2|苏晴@1"),
    "Table;Last name;First name;RSVP\n1;Ong;Kim;yes\n1;Ng;Lee;No\nRose;Day;Sam;": ("Kim Ong@1|Sam Day@Rose ?"),
    "姓\t名\n黄\t雅玲\n苏\t晴": ("黄雅玲|苏晴"),
    'Name,Phone\n"Ong, Kim",5550100200\nLee,': ("Kim Ong|Lee"),
    "桌號\t姓名\n1\t黃雅玲\n\t蘇晴\n2\t郭偉\n\t許諾": ("黃雅玲@1|蘇晴@1|郭偉@2|許諾@2"),
    "姓名\t桌号\n黄雅玲\t1\n苏晴\t\n郭伟\t1": ("黄雅玲@1|苏晴|郭伟@1 ?"),
    "桌号\t名单\n1\t黄雅玲、苏晴\n2\t郭伟 许诺": ("黄雅玲@1|苏晴@1|郭伟@2|许诺@2"),
    "姓名\t桌号\t姓名\t桌号\n黄雅玲\t1\t郭伟\t2\n苏晴\t1\t\t": ("黄雅玲@1|郭伟@2|苏晴@1"),
    "第1桌\t第2桌\n黄雅玲\t郭伟\n苏晴\t许诺\n第3桌\t第4桌\n何欢\t豆豆": ("黄雅玲@1|郭伟@2|苏晴@1|许诺@2|何欢@3|豆豆@4"),
    "Table 1,Table 2\nKim,Sam\nLee,Jo": ("Kim@1|Sam@2|Lee@1|Jo@2"),
    "1桌\t黄雅玲\t苏晴\n2桌\t郭伟\t许诺": ("黄雅玲@1|苏晴@1|郭伟@2|许诺@2"),
    "第1桌\n序号\t姓名\n1\t黄雅玲\n第2桌\n序号\t姓名\n1\t苏晴": ("黄雅玲@1|苏晴@2"),
    "1,财务部,黄雅玲,13900001111\n2,财务部,苏晴,13900002222": ("黄雅玲|苏晴"),
    "黄雅玲,苏晴\n郭伟,许诺": ("黄雅玲|苏晴|郭伟|许诺 ?"),
    "Kim,Ong\nLee,Ng": ("Kim Ong|Lee Ng ?"),
    "Kim Ong,Sales\nLee Ng,Finance": ("Kim Ong|Lee Ng ?"),
    "Kim, Lee, Sam\nJo, Al, Di": ("Kim|Lee|Sam|Jo|Al|Di ?"),
    "序号,微信昵称,部门\n1,豆豆,财务\n2,球球,销售": ("豆豆|球球"),
    "| 姓名 | 桌号 |\n|---|---|\n| 苏晴 | 2 |": ("苏晴@2"),
    "序号 姓名 桌号\n1 苏 晴 2\n2 Kim Ong 1": ("苏晴@2|Kim Ong@1"),
    "Name,Role\nKim,Host\nLee,Guest": ("Kim|Lee"),
    "序号,大名,部门\n1,黄雅玲,财务\n2,苏晴,销售": ("黄雅玲|苏晴"),
    "姓名(Name),昵称,备注\n黄雅玲,玲玲,\n苏晴,晴天,请假": ("黄雅玲 ?"),
}
HARD_LISTS = {
    "Table 1\nKim\nLee\nUnassigned\nSam\nJo": "Kim@1|Lee@1|Sam|Jo",
    "第一桌\n陈伟\n未分桌\n黄明\n第二桌\n苏晴": "陈伟@1|黄明|苏晴@2",
    "Table 1\tUnassigned\nKim\tLee\nSam\tJo": "Kim@1|Lee|Sam@1|Jo",
    "姓名,包厢\n陈伟,鼓浪屿\n林芳,集美\n黄明,集美": "陈伟@鼓浪屿|林芳@集美|黄明@集美 ?",
    'Ong, Kim <kim@example.org>; "Tan, Lee" <lee@example.org>; Sam Ng <sam@example.org>': "Kim Ong|Lee Tan|Sam Ng",
    "姓名,25号晚上\n陈伟,有空\n林芳,没空\n黄明,有空": "陈伟|黄明 ?",
    "Name,Friday?\nKim,👍\nLee,👎\nSam,👍": "Kim|Sam ?",
    "Name,Plans\nKim,See you there\nLee,Busy that night": "Kim|Lee ?",
    "Name,Job\nKim,Head of IT\nLee,Sales manager": "Kim|Lee",
    "姓名,说明\n陈伟,\n林芳,在上海\n黄明,": "陈伟|林芳|黄明 ?",
    "姓名,备注\n陈伟,新员工\n林芳,5岁\n黄明,轮椅": "陈伟|林芳|黄明",
    "1号桌 2号桌\n陈伟 林芳\n黄明 苏晴": "陈伟@1|林芳@2|黄明@1|苏晴@2",
    "Name,Friday\nAmy Tan,See you there\nBo Sy,Another time": "Amy Tan|Bo Sy ?",
    "一、财务部（2人）\n陈伟、林芳\n二、销售部（1人）\n王磊": "陈伟|林芳|王磊",
    "一、参加人员\n1. 陈伟\n2. 林芳\n二、请假人员\n1. 王磊": "陈伟|林芳",
    "座号,第一桌,第二桌\n1,陈伟,林芳\n2,王磊,空位": "陈伟@1|林芳@2|王磊@1",
    "請問您的大名？,是否出席？,葷素\n陳美惠,會出席,葷\n楊宗翰,無法出席,素\n翁明志,會出席,葷": "陳美惠|翁明志",
    "#接龍\n中秋博餅 9/25 晚上六點\n地點：金城海產店\n\n1. 陳美惠\n2. 楊宗翰 +2\n3. 許淑芬（吃素）\n"
    "4. 阿財\n5. 翁明志 晚點到": ("陳美惠|楊宗翰|許淑芬|阿財|翁明志"),
    "Mooncake night!! 🥮\nSat 7pm at Lola's\n\nGoing ✅\n1. Tita Baby\n2. Jun-Jun\n3. Ahma\n\n"
    "Not going ❌\n1. Ken\n\nMaybe\n1. Pia": ("Tita Baby|Jun-Jun|Ahma|Pia ?"),
    "提交时间,1、您的姓名,2、是否参加今年的博饼,3、是否需要停车,4、手机\n"
    "2026/9/1 10:02:11,陈伟,参加,否,13900001111\n2026/9/1 10:04:11,林芳,不参加,否,13900001112\n"
    "2026/9/1 10:09:11,王磊,参加,是,13900001113": ("陈伟|王磊"),
    "工号\t姓名\t部门\t是否素食\nA001\t陈伟\t财务部\t否\nA002\t陈伟\t研发部\t是\nA003\t查理\t研发部\t否": (
        "陈伟|陈伟 2|查理"
    ),
    "工号\t姓名\t是否请假\n1001\t陈伟\t否\n1002\t林芳\t是\n1003\t王磊\t": ("陈伟|王磊 ?"),
    "主桌\t第1桌 长辈\t第2桌（同学）\n阿公\t大伯\t林芳\n阿嬷\t\t王磊": ("阿公@主桌|大伯@1|林芳@2|阿嬷@主桌|王磊@2"),
    "Rose,Lily,Orchid\nAmy Tan,Bo Sy,Cy Ong\nDi Lim,Ed Go,Fe Uy": (
        "Amy Tan@Rose|Bo Sy@Lily|Cy Ong@Orchid|Di Lim@Rose|Ed Go@Lily|Fe Uy@Orchid ?"
    ),
    "Table,Seat 1,Seat 2,Seat 3\n1,Amy Tan,Bo Sy,Cy Ong\n2,Di Lim,Ed Go,": (
        "Amy Tan@1|Bo Sy@1|Cy Ong@1|Di Lim@2|Ed Go@2"
    ),
    "桌号,宾客1,宾客2\n1,陈伟,林芳\n2,王磊,苏晴": ("陈伟@1|林芳@1|王磊@2|苏晴@2"),
    "Table 1 - Family\nAmy Tan\nBo Sy\n\nTable 2 - Office friends\nCy Ong\nDi Lim": (
        "Amy Tan@1|Bo Sy@1|Cy Ong@2|Di Lim@2"
    ),
    "1. 陈伟\n2. 林芳（出差，来不了）\n3. 王磊（老婆不来）\n4. 苏晴 在北京": ("陈伟|王磊|苏晴 ?"),
    "Name,Coming?,Plus one\nAmy Tan,Yes,Bo Sy\nCy Ong,No,\nDi Lim,Wouldn't miss it,": ("Amy Tan|Di Lim ?"),
    "Name,Status\nAmy Tan,Confirmed\nBo Sy,Declined\nCy Ong,Invited": ("Amy Tan|Cy Ong ?"),
    "姓名,回复\n陈伟,来\n林芳,不来\n王磊,看情况": ("陈伟|王磊 ?"),
    "姓名,9月25日\n陈伟,√\n林芳,×\n王磊,√": ("陈伟|王磊 ?"),
    "姓名,出席\n陈伟,✅\n林芳,❌\n王磊,Y": ("陈伟|王磊"),
    "姓名,组别\n陈伟,A\n林芳,B\n王磊,A": ("陈伟@A|林芳@B|王磊@A ?"),
    "姓名,参加人数\n陈伟,2\n林芳,0\n王磊,1": ("陈伟|王磊 ?"),
    "报名：\n陈伟 林芳 王磊\n苏晴 郭伟\n请假：\n许诺": ("陈伟|林芳|王磊|苏晴|郭伟"),
    "1. 陈伟\n2. 林芳\n3. 王磊\n\n以下人员请假\n4. 许诺": ("陈伟|林芳|王磊"),
    "1. 陈伟\n2. 林芳\n3. 王磊\n\n今年回不来的\n4. 许诺": ("陈伟|林芳|王磊 ?"),
    "Amy\nBo\nCy\n\nAway this year\nDi\nEd": ("Amy|Bo|Cy ?"),
    "Amy\nBo\n\nRegrets\nDi": ("Amy|Bo"),
    "Yes: Amy, Bo, Cy\nNo: Di\nMaybe: Ed": ("Amy|Bo|Cy|Ed ?"),
    "Reminders:\n1. Bring Cash\n2. No Gifts\n\nSign up:\n1. Amy\n2. Bo": ("Amy|Bo ?"),
    "1. 陈伟\n2. 林芳\n3. 王磊\n\n注意事项：\n1. 自带碗筷\n2. 不要迟到": ("陈伟|林芳|王磊 ?"),
    "陈伟\n林中秋\n叶知秋\n黄欢迎\n郝时间": ("陈伟|林中秋|叶知秋|黄欢迎|郝时间"),
    "Name\nSunday Adams\nJoy Knight\nMay Day\nTotal: 3": ("Sunday Adams|Joy Knight|May Day ?"),
    "姓名\n陈伟\n海阔天空\n查中秋\n阿依古丽·买买提\n文艺": ("陈伟|海阔天空|查中秋|阿依古丽·买买提|文艺"),
    "Timestamp,Email Address,Full name (as on ID),Are you coming?,Bringing a guest?\n"
    '9/1/2026 10:00:00,a@b.co,Amy Tan,"Yes, I\'ll be there",No\n'
    '9/1/2026 10:00:01,b@b.co,Bo Sy,"Sorry, can\'t make it",No': ("Amy Tan"),
    "Timestamp,Name,RSVP\n9/1/2026 10:00:00,Amy Tan,Yes\n9/1/2026 11:00:00,Bo Sy,Yes\n9/2/2026 10:00:00,Amy Tan,No": (
        "Bo Sy ?"
    ),
    "Department Name,Employee Name,Manager Name\nSales,Amy Tan,Bo Sy\nIT,Cy Ong,Di Lim": ("Amy Tan|Cy Ong"),
    "Table 1,,,Table 2,\nName,Meal,,Name,Meal\nAmy Tan,Fish,,Bo Sy,Duck\nCy Ong,Duck,,,": (
        "Amy Tan@1|Bo Sy@2|Cy Ong@1"
    ),
    "一号桌：陈伟、林芳（素）、王磊\n二号桌：苏晴，郭伟，许诺\n儿童桌：豆豆、球球": (
        "陈伟@1|林芳@1|王磊@1|苏晴@2|郭伟@2|许诺@2|豆豆@儿童桌|球球@儿童桌"
    ),
    "陈伟 1桌\n林芳 2桌\n王磊 1桌": ("陈伟@1|林芳@2|王磊@1"),
    "1桌 陈伟\n1桌 林芳\n2桌 王磊": ("陈伟@1|林芳@1|王磊@2"),
    "陈伟,是\n林芳,否\n王磊,是": ("陈伟|王磊 ?"),
    "1. 陈伟 ✅\n2. 林芳 ❌\n3. 王磊[玫瑰]\n4. 苏晴 已付": ("陈伟|王磊|苏晴 ?"),
    "Amy - yes\nBo - no\nCy - yes": ("Amy|Cy ?"),
    "Amy, yes\nBo, no\nCy, yes, my husband can't come": ("Amy|Cy ?"),
    "Amy Tan\nThe Lim Family\nBo Sy": ("Amy Tan|The Lim Family|Bo Sy ?"),
    "男方\n陈伟\n林芳\n\n女方\n王磊\n苏晴": ("陈伟|林芳|王磊|苏晴"),
    "1. 陈伟\n2. 陈伟老婆\n3. 小朋友\n4. 带头大哥\n5. 不忘初心\n6. Will Smith\n7. Ben Parker\n8. 车晓": (
        "陈伟|陈伟老婆|小朋友|带头大哥|不忘初心|Will Smith|Ben Parker|车晓"
    ),
    "Amy, Parker, Vega, Bo, No-el, Kate": ("Amy|Parker|Vega|Bo|No-el|Kate"),
    "陈伟、车晓、李素、何去、查理、朋友": ("陈伟|车晓|李素|何去|查理|朋友"),
    "姓名,桌号\n陈伟,主桌\n林芳,3\n王磊,待定\n苏晴,请假": ("陈伟@主桌|林芳@3|王磊"),
    "Guest,Table,Notes\nAmy Tan,1,moved to Canada\nBo Sy,1,no pork\nCy Ong,2,cancelled": ("Amy Tan@1|Bo Sy@1 ?"),
    "部门\t参加人员\n财务部\t陈伟、林芳\n研发部\t王磊 苏晴 郭伟": ("陈伟|林芳|王磊|苏晴|郭伟"),
    "参加\t不参加\n陈伟\t林芳\n王磊\t": ("陈伟|王磊"),
    "第1桌\t\t第2桌\t\n1\t陈伟\t1\t林芳\n2\t王磊\t2\t苏晴": ("陈伟@1|林芳@2|王磊@1|苏晴@2"),
    "1. 陈伟\n2. 林芳\n3. 王磊\n林芳不来了": ("陈伟|王磊 ?"),
    "Name,Table 1,Table 2\nAmy Tan,x,\nBo Sy,,x": ("Amy Tan@1|Bo Sy@2"),
    "1. Amy Bo\n2. 陈伟林芳\n3. 二叔二婶\n4. 爸爸妈妈": ("Amy Bo|陈伟|林芳|二叔|二婶|爸爸|妈妈 ?"),
    "姓名,部门\n陈伟,财务\n林芳,销售\n请假人员,\n王磊,财务": ("陈伟|林芳"),
    "牡丹厅\n陈伟\n林芳\n\n荷花厅\n王磊\n苏晴": ("陈伟@牡丹厅|林芳@牡丹厅|王磊@荷花厅|苏晴@荷花厅 ?"),
    "Last,First,Attending\nTan,Amy,TRUE\nSy,Bo,FALSE": ("Amy Tan"),
    "Amy Tan <amy@x.org>; Bo Sy <bo@x.org>; Cy Ong <cy@x.org>": ("Amy Tan|Bo Sy|Cy Ong"),
    "序号,姓名,部门,电话,是否参加,桌号\n1,陈伟,财务,13900001111,是,1\n2,林芳,销售,13900001112,否,\n"
    "3,王磊,销售,13900001113,是,2\n,合计：2人,,,,": ("陈伟@1|王磊@2"),
    "ID,Start time,Completion time,Email,Name,Can you make it?,Anything else?\n"
    "1,9/1/26 10:00:00,9/1/26 10:01:00,anonymous,,Yes,\n"
    "2,9/1/26 10:00:00,9/1/26 10:01:00,b@x.org,Bo Sy,Yes,": ("Bo Sy ?"),
    "ID,Email,Name,What's your name?,Joining?\n1,anonymous,,Amy Tan,Yes\n2,anonymous,,Bo Sy,Nope": ("Amy Tan"),
    "提交者（自动）,姓名（必填）,是否参加（必填）\n海阔天空,陈伟,A.参加\n花花,林芳,B.不参加": ("陈伟"),
    "姓名,参加晚宴,参加博饼\n陈伟,是,否\n林芳,是,是": ("陈伟|林芳 ?"),
    "Name,Not attending\nAmy Tan,\nBo Sy,x\nCy Ong,": ("Amy Tan|Cy Ong ?"),
    "姓名,是否携带家属参加\n陈伟,是\n林芳,否": ("陈伟|林芳"),
    "Name,Did you attend last year?\nAmy Tan,Yes\nBo Sy,No": ("Amy Tan|Bo Sy ?"),
    "Name,Attending,Table\nAmy Tan,Yes,Table 1\nBo Sy,Yes,Head Table\nCy Ong,Yes,T3": (
        "Amy Tan@1|Bo Sy@Head Table|Cy Ong@T3"
    ),
    "姓名,位置\n陈伟,牡丹厅\n林芳,荷花厅\n王磊,牡丹厅": ("陈伟|林芳|王磊"),
    "#接龙\n博饼\n1. 陈伟 财务\n2. 林芳 人力资源\n3. 王磊 IT\n4. 苏晴-市场部-2人": ("陈伟|林芳|王磊|苏晴 ?"),
    "#接龙\n1. 3栋502 陈伟\n2. 5-301 林芳\n3. 王磊 2#1102": ("陈伟|林芳|王磊"),
    "#接龙\n1. 豆豆妈妈 2大1小\n2. 浩浩爸爸+浩浩\n3. 12号 陈小明": ("豆豆妈妈|浩浩爸爸|浩浩|陈小明"),
    "1.陈伟\n2.林芳\n2.王磊\n4.苏晴\n共5人": ("陈伟|林芳|王磊|苏晴"),
    "1. 陈伟\n2. 林芳\n3. 陈伟": ("陈伟|林芳|陈伟 2 ?"),
    "Going (3)\nAmy Tan\nBo Sy\nCy Ong\nCan't go (1)\nDi Lim\nInvited (2)\nEd Go\nFe Uy": ("Amy Tan|Bo Sy|Cy Ong"),
    "Coming\nAmy\nBo\n\nUnavailable\nCy\nDi": ("Amy|Bo"),
    "IN\nAmy\nBo\nOUT\nCy": ("Amy|Bo"),
    "✅ Amy\n✅ Bo\n❌ Cy": ("Amy|Bo ?"),
    "✅\nAmy\nBo\n❌\nCy": ("Amy|Bo"),
    "1. Amy\n2. ~Bo~\n3. ~~Cy~~": ("Amy ?"),
    "陈伟：我参加\n林芳：我不去了\n王磊：+1": ("陈伟|王磊 ?"),
    "第一桌\n陈伟（桌长）\n林芳\n第二桌\n桌长：王磊\n成员：苏晴、郭伟": ("陈伟@1|林芳@1|王磊@2|苏晴@2|郭伟@2"),
    "Table One\nAmy\nBo\nTable Two\nCy\nDi": ("Amy@1|Bo@1|Cy@2|Di@2"),
    "Family Table\nAmy\nBo\nTable 2\nCy": ("Amy@Family Table|Bo@Family Table|Cy@2"),
    "Table 1: Kim Ong\nTable 2: Sam Day": ("Kim Ong@1|Sam Day@2"),
    "Table 1 - Bride\nAmy\nTable 2 - Groom\nBo": ("Amy@1|Bo@2 ?"),
    "座位表\n桌号\t桌长\t成员\n1\t陈伟\t林芳、王磊\n2\t苏晴\t郭伟、许诺": (
        "陈伟@1|林芳@1|王磊@1|苏晴@2|郭伟@2|许诺@2 ?"
    ),
    "序号\t姓名\t部门\t序号\t姓名\t部门\n1\t陈伟\t财务\t3\t王磊\t研发\n2\t林芳\t销售\t\t\t": ("陈伟|王磊|林芳"),
    "姓名,家属姓名\n陈伟,林芳\n王磊,": ("陈伟|王磊 ?"),
    "Name,Table\nAmy Tan,1\nBo Sy,1\n,\nNot coming,\nCy Ong,": ("Amy Tan@1|Bo Sy@1"),
    "Name,Dept\nAmy Tan,HR\nBo Sy,IT\nDeclined:,\nCy Ong,IT\nTable 2,\nDi Lim,IT": ("Amy Tan|Bo Sy|Di Lim@2"),
    "Title,First Name,Last Name\nMr,Bo,Sy\nDr.,Amy,Tan": ("Bo Sy|Amy Tan"),
    "阿公、阿嬷、大伯一家、二叔夫妇、小姑（不一定）": ("阿公|阿嬷|大伯|二叔|小姑 ?"),
    "Amy, Bo, Cy and Di are coming. Ed can't.": ("Amy|Bo|Cy|Di ?"),
    "中文姓名,英文名,座號\n陳美惠,May,1\n楊宗翰,John,2": ("陳美惠|楊宗翰"),
    "姓名,缺席原因\n陈伟,\n林芳,回老家\n王磊,": "陈伟|王磊 ?",
    "大门\n第1桌\t第2桌\n陈伟\t林芳\n王磊\t苏晴": "陈伟@1|林芳@2|王磊@1|苏晴@2 ?",
    "一、时间：周五\n二、参加人员：\n陈伟、林芳\n三、注意事项\n1. 请准时到场": "陈伟|林芳 ?",
    "Sunday Adams\nAmy Tan\nBo Sy": "Sunday Adams|Amy Tan|Bo Sy ?",
    "陈伟\n林芳\n王磊\n以上3人": ("陈伟|林芳|王磊"),
}
LISTS = SIGN_UPS | LINES | TABLES | HARD_LISTS
# The likely answers do not fit these lists.
ANSWERED = [
    ("黄雅玲 Amy\n苏晴 周六到\n郭伟", {"beside: 周六到": "each"}, "黄雅玲|苏晴|周六到|郭伟"),
    (
        "2026年中秋博饼人员名单\n部门：研发中心\t\t日期：9月25日\n序号\t姓名\t性别\t备注\n1\t陈伟\t男\t\n"
        "2\t林芳\t女\t产假\n3\t王磊\t男\t新员工\n制表人：苏晴",
        {"coming: 产假": "no"},
        "陈伟|王磊",
    ),
    (
        "1. Amy & Bo\n2. Cy + 1\n3. Di (bringing pancit)\n4. Ed w/ 2 kids\n5. Fe - sorry, out of town",
        {"coming: sorry out of town": "no"},
        "Amy|Bo|Cy|Di|Ed",
    ),
    ("邀请人,受邀人,关系\n陈伟,林芳,同学\n王磊,苏晴,同事", {"sheet 0 names": "1"}, "林芳|苏晴"),
    ("Name,Attending\nAmy Tan,x\nBo Sy,\nCy Ong,x", {"coming: ": "no"}, "Amy Tan|Cy Ong"),
    ("姓名,缺席原因\n陈伟,\n林芳,晚到\n王磊,", {"coming: 缺席原因: 晚到": "yes"}, "陈伟|林芳|王磊"),
    ("Name,Can you come with your family?\nAmy Tan,Yes\nBo Sy,No", {"sheet 0 answers: 1": "yes"}, "Amy Tan"),
    ("陈伟\t财务部\t3\n林芳\t销售部\t1\n王磊\t财务部\t2", {"sheet 0 tables: 2": "yes"}, "陈伟@3|林芳@1|王磊@2"),
    (
        "[9/1/26, 10:02] Amy Tan: count me in\n[9/1/26, 10:03] Bo Sy: can't, sorry",
        {"coming: can't, sorry": "no"},
        "Amy Tan",
    ),
    ("Name\nAmy Tan\nBo Sy\nOut of office\nCy Ong", {"role: Out of office": "absent"}, "Amy Tan|Bo Sy"),
    ("Amy Tan,amy@x.org,Yes\nBo Sy,bo@x.org,No", {"sheet 0 answers: 2": "yes"}, "Amy Tan"),
    ("Grandma\nUncle Bo's girlfriend\nKids\nMum", {"role: Kids": "guest"}, "Grandma|Uncle Bo's girlfriend|Kids|Mum"),
    ("陈伟\n周科\n高处\n查小队\n林芳", {"role: 查小队": "guest"}, "陈伟|周科|高处|查小队|林芳"),
]


@pytest.mark.parametrize(("text", "expected"), LISTS.items(), ids=range(len(LISTS)))
def test_a_list_as_people_write_it(text, expected):
    assert written(reading(text)) == expected


@pytest.mark.parametrize(("text", "answers", "expected"), ANSWERED, ids=range(len(ANSWERED)))
def test_the_reading_follows_the_answers(text, answers, expected):
    assert reading(text).questions
    assert written(reading(text, answers)).removesuffix(" ?") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("姓名,其他\n黄雅玲,\n苏晴,回老家\n郭伟,", "黄雅玲|苏晴|郭伟 ?"),
        ("姓名,近况\n黄雅玲,无\n苏晴,坐月子\n郭伟,无", "黄雅玲|苏晴|郭伟 ?"),
        ("姓名,其他\n黄雅玲,\n苏晴,素食\n郭伟,", "黄雅玲|苏晴|郭伟"),
        ("姓名,籍贯\n黄雅玲,厦门\n苏晴,泉州\n郭伟,漳州", "黄雅玲|苏晴|郭伟"),
    ],
)
def test_an_unknown_column_that_is_mostly_empty_holds_remarks(text, expected):
    assert written(reading(text)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "[x] Amy\n[ ] Bo\n[X] Cy",
        "- [x] Amy\n- [ ] Bo\n- [x] Cy",
        "1. ☑ Amy\n2. ☐ Bo\n3. ☑ Cy",
        "✓ Amy\nBo\n✓ Cy",
        "Name,Team\n[x] Amy,Sales\n[ ] Bo,IT\n[x] Cy,IT",
    ],
)
def test_a_name_with_no_tick_among_ticked_ones_is_a_question(text):
    assert [str(question.text) for question in reading(text).questions.values()] == ["Bo has no tick. Are they coming?"]
    assert written(reading(text, {"unticked": "no"})) == "Amy|Cy"


def test_a_checklist_with_no_tick_at_all_is_a_plain_list():
    assert written(reading("[ ] Amy\n[ ] Bo")) == "Amy|Bo"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[9/20, 18:01] Amy: I'm in\n[9/20, 18:02] Bo: yes\n[9/20, 18:05] Amy: bringing cake", "Amy|Bo"),
        ("20/09/2026, 18:01 - Amy: yes\n20/09/2026, 18:02 - Bo: yes\n20/09/2026, 18:04 - Amy: can't come", "Bo ?"),
        ("Amy: yes\nBo: yes\nAmy: ok", "Amy|Bo"),
        ("黄雅玲 18:01\n我来\n苏晴 18:02\n参加\n黄雅玲 18:05\n带蛋糕", "黄雅玲|苏晴"),
        ("黄雅玲:\n我来\n\n苏晴:\n参加\n\n黄雅玲:\n收到", "黄雅玲|苏晴"),
        ("苏晴\n2026年09月20日 18:01\n郭伟、苏晴\n\n苏晴\n2026年09月20日 18:05\n许诺", "郭伟|苏晴|许诺"),
        ("苏晴 18:01\n郭伟、何欢\n苏晴 18:05\n许诺", "郭伟|何欢|许诺|苏晴 ?"),
    ],
)
def test_the_sender_of_several_messages_gets_one_seat(text, expected):
    found = reading(text)
    assert written(found) == expected
    rows = {number for number, line in enumerate(text.splitlines(), 1) if line}
    assert {each.row.number for each in [*found.items, *found.left_out]} == rows


def test_one_answer_settles_all_who_gave_the_same():
    text = "姓名,是否参加\n许诺,是\n叶知秋,看情况\n苏晴,看情况\n郭伟,否"
    (question,) = reading(text).questions.values()
    assert "Is 叶知秋 coming?" in str(question.text) and [row.number for row in question.rows] == [3, 4]
    assert written(reading(text, {question.key: "no"})) == "许诺"


def test_a_guests_own_answer_settles_a_remark_about_someone_else():
    assert written(reading("Name,RSVP,Notes\nKim,Yes,My wife can't come\nLee,No,")) == "Kim"
    assert written(reading("Name,Notes\nKim,My wife can't come\nLee,")) == "Kim|Lee ?"


def test_the_host_says_which_columns_hold_names_and_tables():
    text = "Kim,Ong,2\nLee,Ng,1\nKim,Ong,1"
    assert written(reading(text, {"sheet 0 names": "0", "sheet 0 tables: 2": "yes"})) == "Kim@2|Lee@1|Kim 2@1"
    assert (
        written(reading(text, {"sheet 0 names": "halves", "sheet 0 tables: 2": "yes"}))
        == "Kim Ong@2|Lee Ng@1|Kim Ong 2@1"
    )


def test_other_columns_are_details_but_no_phone_number_or_address_is():
    text = (
        "提交时间\t序号\t姓名\t工号\t部门\t是否参加\t微信号\t紧急\t备注\n"
        "2026/9/1 10:02\t1\t陈伟\t20230015\t财务\t是\tcw88\t0592-2181234\t素食 电话１３９００００１１１１ a@b.cn\n"
        "2026/9/1 10:03\t2\t陈伟\t13900001111\t销售\t是\tcw99\t+63 917 555 0100\t\n"
    )
    assert print_out(reading(text))[0] == [
        {"name": "陈伟", "details": {"工号": "20230015", "部门": "财务", "备注": "素食"}},
        {"name": "陈伟 2", "details": {"部门": "销售"}},
    ]
    assert not reading(text).questions
    assert print_out(reading("Kim\nLee"))[0] == [{"name": "Kim"}, {"name": "Lee"}]


@pytest.mark.parametrize("role", ["guest", "table"])
def test_a_line_that_the_host_keeps_loses_its_phone_number(role):
    text = "苏晴\n13900001111 第1桌\n郭伟"
    (key,) = reading(text).questions
    assert "139" not in written(reading(text, {key: role}))


def test_the_first_namesake_is_the_familys_and_each_has_their_details():
    kim = Guest("Kim")
    first, second = seats_for([ListedGuest("kim", "", (("Team", team),)) for team in "AB"], [kim])
    assert first.guest.id == kim.id and not first.guest.is_visitor and second.guest.is_visitor
    assert (kim.details, first.guest.details, second.guest.details) == ({}, {"Team": "A"}, {"Team": "B"})


def test_tables_keep_the_lists_order():
    guests = [ListedGuest("Kim", table) for table in ("", "主桌", "2", "1", "2")]
    assert list(by_table((guest, guest) for guest in guests)) == ["主桌", "2", "1", ""]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("1. 苏晴 +1\n2. 郭伟", "“+1” gets no seat"),
        ("1. 苏晴（素食）\n2. 郭伟", "“素食” is left out"),
        ("1. 苏晴\n2. 郭伟\n4. 许诺", "skip 3"),
        ("苏晴\n郭伟\n共3人", "total of 3, but names 2"),
        ("Name\nJoey\nJoey", "Joey is on the list more than once"),
        ("Name\nKim\n" + "Wolfeschlegelstein " * 3, "40 characters at most"),
        ("Name\nKim\nLee สม", "no character 5"),
        ("Name\nKim\nสมชาย", "none of one name's letters"),
        ("1. Kim\n2. 🌙", "Emoji cannot be shown"),
    ],
)
def test_what_was_assumed_is_stated(text, words):
    assert words in stated(text)


def test_a_remark_that_was_asked_about_is_not_stated_too():
    assert stated("1. 苏晴（说不定晚到）\n2. 郭伟（素食）") == "“素食” is left out."


def test_a_list_that_adds_up_states_nothing():
    assert stated("1. 苏晴\n2. 郭伟\n共2人") == ""


def test_a_name_that_was_signed_up_twice_may_be_one_guest():
    assert written(reading("1. 苏晴\n2. 郭伟\n3. 苏晴", {"twice: 苏晴": "no"})) == "苏晴|郭伟"


def test_a_number_with_no_name_is_a_question():
    assert written(reading("1. Kim\n2. 13900001111")) == "Kim ?"
    assert written(reading("1. Kim\n2. 13900001111", {"nameless: 2": "yes"})) == "Kim|?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030", "cp950"])
@pytest.mark.parametrize("separator", ",;\t|，")
def test_encodings_and_separators(tmp_path, encoding, separator):
    text = "序號,姓名,部門,桌號\r\n1,黃雅玲,財務,2\r\n2,蘇晴,銷售,第一桌\r\n".replace(",", separator)
    (tmp_path / "list.csv").write_bytes(text.encode(encoding))
    assert reading(tmp_path / "list.csv").values == [
        ListedGuest("黃雅玲", "2", (("部門", "財務"),)),
        ListedGuest("蘇晴", "1", (("部門", "銷售"),)),
    ]


@pytest.mark.usefixtures("in_this_process")
def test_a_workbook_is_read_from_its_sheet_of_names_or_from_a_sheet_for_each_table(tmp_path):
    names = [["姓名", "电话"], ["苏晴", 13900001111]]
    assert written(reading(workbook(tmp_path, 菜单=[["春卷"], ["海蛎煎"]], 来宾=names))) == "苏晴"
    assert written(reading(workbook(tmp_path, 第1桌=names, 第2桌=names))) == "苏晴@1|苏晴 2@2"
    assert written(reading(workbook(tmp_path, 第1桌=[["苏晴"]], 第2桌=[["郭伟"]]))) == "苏晴@1|郭伟@2"


def test_a_title_on_the_first_tables_sheet_hides_no_guest_of_the_second(tmp_path):
    first = [["中秋博饼"], [], ["姓名", "电话"], ["苏晴", 13900001111]]
    second = [["姓名", "电话"], ["郭伟"], ["许诺"], ["何欢"]]
    assert written(reading(workbook(tmp_path, 第1桌=first, 第2桌=second))) == "苏晴@1|郭伟@2|许诺@2|何欢@2"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no names"),
        ("Name,Table\n", "no names"),
        ("序号,部门,桌号\n1,财务,1\n2,销售,2", "no names"),
        ("Kim\n" * 289, "at most 288 guests"),
        ("Name,Table\n" + "Kim,1\n" * 1999, "at most 288 guests"),
        ("Kim\n" * 200_000, "at most 2,000 rows"),
        ("Kim、" * 20_000, "at most 288 guests"),
        ("x" * (2**20 + 1), "at most 1 MB"),
    ],
    ids=range(8),
)
def test_a_refusal_names_its_cause(tmp_path, text, cause):
    (tmp_path / "list.txt").write_text(text, "utf-8")
    with pytest.raises(InputError, match=cause):
        reading(tmp_path / "list.txt")


@pytest.mark.parametrize("separator", ["\n", "、", ", "])
def test_288_guests_are_read(separator):
    assert len(reading(separator.join(["黄雅玲"] * 288)).values) == 288


def test_a_pasted_name_is_told_from_a_list():
    assert not any(
        map(is_list, ["", "Mary Ann\n", "苏 晴", "1. 黄雅玲", "Kim (Jo, Al)", "黄雅玲🌸", "Maria Clara Santos Reyes"])
    )
    assert all(map(is_list, ["Kim\nLee", "Kim, Lee", "黄雅玲 苏晴", "Kim\tLee", "1.豆豆 2.球球", "豆豆、球球"]))


PIECES = "苏晴|Kim|姓名|桌号|第1桌|请假|No|RSVP|1.|2|+1|🌙|(|)|：|、|,|\t| |\n|\n".split("|")  # noqa: SIM905


@settings(max_examples=150, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=20), st.randoms())
def test_any_text_gives_distinct_names_and_accounts_for_its_rows_whatever_is_answered(pieces, rng):
    source, answers = ListSource("".join([*pieces, "\nLee"])), {"": ""}
    while questions := (result := read(source, answers)).questions:
        question = next(iter(questions.values()))
        assert 2 <= len(question.choices) <= 7 and question.key not in answers
        answers[question.key] = rng.choice(question.choices).key
    names = numbered_names(result.values)
    assert all(name.strip() for name in names) and len(set(names)) == len(names)
    (sheet,) = source.sheets(result)
    assert {each.row.number for each in (*result.items, *result.left_out)} == {row.number for row in sheet.rows}


@pytest.mark.usefixtures("in_this_process")
def test_a_workbook_with_several_sheets_of_names_is_a_question(tmp_path):
    path = workbook(tmp_path, 长辈=[["阿公"], ["阿嬷"]], 同学=[["姓名"], ["苏晴"]])
    assert written(reading(path)) == "苏晴 ?"
    assert written(reading(path, {"sheet": "tables"})) == "阿公@长辈|阿嬷@长辈|苏晴@同学"


@pytest.mark.parametrize("text", ["Kim Lee", "Kim and Lee", "Kim/Lee", "1. Kim、Lee"])
def test_the_host_can_split_a_name(text):
    assert split_names(text) == ["Kim", "Lee"]
