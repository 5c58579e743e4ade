"""A walk through every screen of a phone. It yields the name of each stop, and the phone to look at."""

from dicegames.bobing.hall.tables import OWN_BOWL, PHONES, SCORER
from dicegames.lists.guests import ListedGuest
from tests.parties import phones_party
from tests.phones.client import seat_button
from tests.tables import play
from tests.tour import PRIZES, record
from tests.tour.common import sit, turn

NAMES = ["阿嬷", "Christopher", "欧阳镕堃珺喆", "WWWWWWWWWWWW"]
SEATS = [{"id": f"id-{index}", "picture": bird} for index, bird in enumerate(("crane", "parrot", "peacock", "robin"))]
PARTY_NAMES = [*NAMES, "Leo Tan", "Leo Lee", "Wolfeschlegelstein", *(f"Guest {n}" for n in range(41))]


def walk(app, new_phone):
    phone, other = new_phone(), new_phone()
    yield "no game yet", phone
    yield from _joining(app, phone)
    yield from _bobing(app, phone, other)
    yield from _scoring(app, phone)
    yield from _pickomino(app, phone)
    yield from _joining_a_party(app, phone, other)
    yield from _party(app, phone, other)
    app.services.phones.switch_off()
    phone.until(lambda: phone.trouble)
    yield "phones are off", phone


def allow(app):
    app.rest()
    if app.find("phone-asks"):
        app.click("phone-asks")
    app.click("allow")


def throw(app, table, *throws):
    """Throw the app's dice for whoever's turn it is, and wait until they are revealed."""
    for faces in throws:
        play(table, "throw " + " ".join(faces))
        app.wait(2)


def _joining(app, phone):
    app.click("bobing")
    yield "joining", phone
    phone.join("A name that is a good deal longer than any may be")
    yield "a long name", phone
    phone.join("小明")
    phone.tap("bird kingfisher")
    own_id = app.scene.setup.seats[0].guest.id
    yield "joined", phone
    phone.tap(f"rename {own_id}")
    yield "changing the name", phone
    phone.tap("back")
    sit(app, record("bobing", NAMES, "start 1 1", seats=SEATS, prizes=PRIZES))
    yield "another table", phone
    phone.tap(f"sit {own_id}")
    yield "asking the host", phone
    phone.tap("cancel", "seats")
    yield "a latecomer", phone
    phone.tap("seat id-1")


def _bobing(app, phone, other):
    yield "bowl, my turn", phone
    yield "a seat that another phone has", other
    other.join("Christopher")
    yield "a lost seat, or a namesake", other
    other.tap("back")
    app.load("444411")
    phone.tap("throw")
    yield "bowl, golden flowers", phone
    throw(app, app.table, "441235", "123456", "112233")
    yield "bowl, no prize", phone
    throw(app, app.table, "444123")
    phone.tap("menu", "seat id-3")
    yield "bowl, two players", phone
    other.tap("seat id-3")
    yield "a lost phone with two seats", other
    other.tap("back")
    phone.tap("menu")
    yield "the menu", phone
    phone.tap("give-up id-3", "back")
    app.click("menu")
    yield "paused", phone
    app.click("main-menu")
    yield "the game is saved", phone
    throws = [f"throw {faces}" for faces in ("4 4 4 4 1 1", "1 2 3 4 5 6", "4 4 4 1 2 3", "4 1 2 2 3 6") for _ in NAMES]
    sit(app, record("bobing", NAMES, "start 1 1", *throws, "end", seats=SEATS, prizes=PRIZES))
    yield "bobing, results", phone
    phone.tap("picture")
    yield "bobing, the picture", phone


def _scoring(app, phone):
    options = {"seats": SEATS, "table": {"real_dice": True}, "rules": {"extras": True}}
    sit(app, record("bobing", NAMES, "start 1 1", **options))
    yield "real dice, my turn", phone
    play(app.table, "call sanhong")
    yield "real dice, waiting", phone
    sit(app, record("bobing", NAMES, **options))
    phone.tap("menu", "role")
    allow(app)
    yield "scorer, the start", phone
    phone.tap("face 3", "face 4")
    yield "scorer", phone
    phone.tap("call erju", "call none", "face 4", "face 4", "face 4", "face 4", "face 1")
    yield "scorer, entering", phone
    phone.tap("face 2")
    yield "scorer, a leader", phone
    phone.tap("undo")
    yield "scorer, undo", phone
    phone.tap("no", "log")
    yield "scorer, the log", phone
    phone.tap("ahead")
    yield "scorer, whose turn", phone
    phone.tap("back", "throw 1")
    yield "scorer, one throw", phone
    phone.tap("change")
    yield "scorer, what was thrown", phone
    phone.tap("really call sanhong")
    yield "scorer, is this right", phone
    phone.tap("agree", "menu", "stop-role")
    yield "scorer, giving up", phone
    phone.tap("yes")


def _pickomino(app, phone):
    seats = [SEATS[0], SEATS[1] | {"coach": True}]
    sit(app, record("pickomino", NAMES[:2], *turn(21), *turn(24), seats=seats))
    yield "pickomino, waiting", phone
    for move in turn(22):
        play(app.table, move)
    yield "pickomino, my turn", phone
    app.load("12345www" + "555w1")
    phone.tap("roll")
    yield "pickomino, six faces", phone
    phone.tap("keep w")
    yield "pickomino, roll again", phone
    phone.tap("roll")
    yield "pickomino, a face kept already", phone
    phone.tap("keep 5")
    yield "pickomino, roll or stop", phone
    rolls = "roll w w w w 1 2 3 3", "keep w", "roll 4 1 1 w", "keep 4"
    sit(app, record("pickomino", NAMES[:2], *turn(24), *rolls, seats=seats, rules={"steal": "may"}))
    yield "pickomino, a steal or a lower tile", phone
    phone.tap("tiles")
    yield "pickomino, the lower tiles", phone
    phone.tap("take 22", "yes")
    app.rest()
    app.click("menu", "end", "confirm")
    yield "pickomino, results", phone
    phone.tap("picture")
    yield "pickomino, the picture", phone


def _joining_a_party(app, phone, other):
    guests = [ListedGuest(name, str(index // 12 + 1)) for index, name in enumerate(PARTY_NAMES)]
    sit(app, phones_party(guests, [PHONES, SCORER, OWN_BOWL], title="陈家中秋").record())
    yield "party, the tables", other
    other.tap("table 0")
    yield "party, a table's seats", other
    other.type("leo")
    yield "party, a narrowed list", other
    other.tap("join")
    yield "party, which Leo", other
    other.tap("new")
    yield "party, which table", other
    other.tap("back", "role")
    yield "party, the roles", other
    other.tap(f"role {app.evening.key_of(app.evening.tables[0])}")
    allow(app)
    yield "party, the bowl before the start", other
    yield "party, before the start", phone


def _party(app, phone, other):
    party = app.evening
    first, second = party.tables[:2]
    app.load("1111")
    app.tap("next")
    app.wait(4)
    yield "bowl, shared, the start", other
    app.load("412236")
    other.tap("throw")
    yield "bowl, shared, a prize", other
    throw(app, first, "444456")
    yield "bowl, shared, a Top Scholar", other
    yield "bowl, at a party", phone
    throw(app, first, *["112233"] * len(first.seats) * 2)
    yield "bowl, shared, a round with no prize", other
    other.tap("menu", "stop-role", "yes", "table 0", seat_button(first.seats[2]))
    play(first, "end")
    app.wait(6)
    yield "party, a table has finished", phone
    yield "party, in the final", other
    for move in ("start 1 1", "throw 4 4 4 4 1 2", "end"):
        play(second, move)
    play(party.tables[3], "end")
    party.report_winner(party.tables[2], party.tables[2].seats[0])
    app.wait(10)
    app.click("next", "start")
    throw(app, app.table, "444456", "444412")
    yield "party, the final", phone
    yield "bowl, a finalist", other
    throw(app, app.table, "412236")
    phone.until(lambda: app.route == "crowning" and not app.can("hurry"))
    yield "party, the champion", phone
    yield "party, a winner's prizes", other
