import pygame
import pytest

from dicegames.bobing.pacing import forecast
from dicegames.engine import clipboard


@pytest.fixture
def app(driver):
    return driver(size=(640, 360), step=0.25)


def seats(app):
    return [app.text(f"seat-{n}") for n in range(len(app.evening.seats))]


def offered(app):
    return [node.name.removeprefix("name-") for node in app.manager.nodes if node.name.startswith("name-")]


def remember(app, *people):
    for name, bird in people:
        app.services.people.store.put(f"id-{name}", {"name": name, "picture": bird})


def drag(app, name, to):
    start = app.node(name).box.centre
    app.mouse(pygame.MOUSEMOTION, start)
    app.mouse(pygame.MOUSEBUTTONDOWN, start)
    app.mouse(pygame.MOUSEMOTION, to)
    app.mouse(pygame.MOUSEBUTTONUP, to)
    app.rest()


def test_names_are_picked_typed_numbered_and_removed(app):
    app.click("pickomino", "count-4", "seat-0", "name-Dad")
    app.write("dad")
    assert app.text("help") == "That name is taken, so this is dad 2."
    app.key(pygame.K_RETURN)
    app.click("tab-name", "name-阿嬷", "tab-player", "remove")
    assert seats(app) == ["Dad", "dad 2", "阿嬷"]
    app.click("options", "starter", "starter", "done", "start")
    assert app.game.players == ("dad", "阿嬷", "Dad") and app.table.names == ["dad 2", "阿嬷", "Dad"]


def test_eleven_names_take_thirteen_clicks(driver):
    app = driver(size=(640, 360), step=0.25, language="zh-Hans")
    remember(app, ("豆豆", "crane"), ("小明", "hen"))
    names = ["阿嬷", "阿公", "爸爸", "妈妈", "豆豆", "大姑", "二姑", "外公", "外婆", "小明", "哥哥"]
    app.click("bobing", "count-11")
    clicks = ["naming", *(f"name-{name}" for name in names), "done"]
    app.click(*clicks)
    assert (len(clicks), app.route, seats(app)) == (13, "setup", names)
    birds = [seat.bird for seat in app.scene.setup.seats]
    assert (birds[0], birds[4], len(set(birds))) == ("hen", "crane", 11)  # 阿嬷 had the hen before 小明 came


def test_naming_can_skip_and_go_back_and_passes_over_computers(app):
    app.click("pickomino", "count-4", "seat-2", "tab-player", "control-easy", "done")
    app.click("seat-1", "name-Dad", "previous", "name-Mum", "next", "name-Son", "done")
    assert (app.route, seats(app)) == ("setup", ["Son", "Mum", "Chick", "Kingfisher"])


@pytest.mark.parametrize(("language", "first"), [("en", ["Leo", "Grandma"]), ("zh-Hant", ["豆豆", "阿嬤"])])
def test_names_in_the_script_of_the_language_come_first(driver, language, first):
    app = driver(size=(640, 360), step=0.25, language=language)
    remember(app, ("Leo", "owl"), ("豆豆", "crane"))
    app.click("bobing", "seat-0")
    assert offered(app)[:2] == first


def test_a_name_is_typed_with_the_mouse_alone(app):
    app.click("bobing", "seat-0", "tab-keyboard", "key-j", "key-o", "key-x", "backspace", "space", "key-l", "key-i")
    app.click("next", "script", "key-二", "key-舅", "key-妈", "done")
    assert seats(app)[:2] == ["Jo Li", "二舅妈"]


def test_a_bird_dragged_to_another_seat_swaps_with_it(app):
    app.click("pickomino")
    drag(app, "seat-0", (960, 700))
    assert (app.route, seats(app)) == ("setup", ["Hen", "Duck", "Parrot"])
    drag(app, "seat-0", app.node("seat-2").box.centre)
    assert seats(app) == ["Parrot", "Duck", "Hen"]
    x, y = app.node("seat-1").box.centre
    drag(app, "seat-1", (x + 12, y + 9))  # an unsteady click
    assert app.route == "seat"


def test_two_seats_are_swapped_from_the_keyboard(app):
    app.click("pickomino")
    for name in ("options", "swap", "seat-0", "seat-1"):
        app.manager.input.focus = name
        app.key(pygame.K_RETURN)
        app.rest()
    assert seats(app) == ["Duck", "Hen", "Parrot"]


def test_the_set_up_says_which_options_are_not_as_usual(app):
    app.click("bobing")
    assert not app.find("summary")
    app.click("plan", "rules", "real-dice", "time-limit-more")
    assert not app.can("auto") and app.node("auto").why_disabled
    app.click("done", "back")
    assert app.text("summary") == "Real dice · Time limit: 5 min"


@pytest.mark.parametrize(
    ("typed", "help"),
    [
        (" ", "Type a name"),
        ("W" * 41, "Too long"),
        ("亮" * 41, "Too long"),
        ("Boก", "cannot show character 3"),
    ],
)
def test_an_unfit_name_gets_a_word_of_help(app, typed, help):
    app.click("pickomino", "seat-0", "tab-keyboard")
    app.write(typed)
    assert help in app.text("help") and not app.can("done")
    app.click("back")
    assert seats(app)[0] == "Hen"


@pytest.mark.parametrize("typed", ["\u200b\0", "😀"])
def test_typing_nothing_that_can_be_shown_keeps_the_name(app, typed):
    app.click("pickomino", "seat-0")
    app.write(typed)
    app.click("done")
    assert seats(app)[0] == "Hen"


def test_an_input_method_keeps_its_keys_while_it_composes(app):
    app.click("bobing", "seat-0")
    app.frame(pygame.event.Event(pygame.TEXTEDITING, text="zhe"))
    for key in (pygame.K_SPACE, pygame.K_RETURN, pygame.K_ESCAPE):
        app.key(key)
    assert app.route == "seat" and any(text.fitted.lines == ("zhe",) for text in app.manager.canvas.text_layouts)
    app.write("喆")
    app.key(pygame.K_RETURN)
    assert seats(app)[0] == "喆"


def test_a_name_can_be_pasted(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: " 小宇\r\n")
    app.click("bobing", "seat-0")
    app.key(pygame.K_v, mod=pygame.KMOD_LCTRL)
    app.click("done", "seat-1", "tab-keyboard", "paste", "done")
    assert seats(app)[:2] == ["小宇", "小宇 2"]


def test_birds_names_follow_the_language_in_play(app):
    app.click(
        "pickomino", "options", "starter", "done", "start", "menu", "settings", "language-zh-Hant", "done", "resume"
    )
    assert app.text("turn") == "暖暖"


def test_the_table_and_the_family_are_remembered(app, driver):
    app.click("bobing", "count-3", "seat-1", "tab-bird", "picture-crane", "tab-name", "name-Nana", "done")
    app.click("plan", "rules", "rules", "preset-2", "done", "done", "start")
    app.close()
    app = driver(size=(640, 360), step=0.25)
    app.click("bobing")
    assert (seats(app), app.scene.setup.rules) == (["Hen", "Nana", "Parrot"], {"two_triples": True})
    app.click("back", "pickomino", "seat-0", "name-Nana", "done")
    assert (seats(app)[0], app.scene.setup.seats[0].bird) == ("Nana", "crane")
    app.click("back", "people", "person-Nana", "forget", "confirm")
    assert not app.services.people.all()


def test_prizes_are_typed_on_one_screen_and_kept_for_next_year(app):
    app.click("bobing", "plan", "prizes")
    app.click("half-set", "plate-0")
    for name in ("电饭煲", "Tea", "Oil", "Soap", "Paste", "Tissues"):
        app.write(name)
        app.key(pygame.K_RETURN)
    app.click("plate-0", "value-0")
    app.write("３７.５")
    app.click("plate-1", "count-1-less", "plate-5", "split-5", "erase", "count-6")
    app.write("5000")
    assert "2,000" in app.text("total")
    app.click("plate-6", "lists", "keep", "back", "done", "start")
    assert app.table.record()["prizes"] == [
        {"tier": "zhuangyuan", "name": "电饭煲", "count": 1, "value": 37.5},
        {"tier": "sanhong", "name": "Oil", "count": 2},
        {"tier": "sijin", "name": "Soap", "count": 4},
        {"tier": "erju", "name": "Paste", "count": 8},
        {"tier": "yixiu", "name": "Tissues", "count": 8},
        {"tier": "yixiu", "count": 8},
    ]
    app.click("menu", "main-menu", "bobing", "plan", "prizes", "full-set", "lists")
    app.click(next(node.name for node in app.manager.nodes if node.name.startswith("list-")), "confirm")
    assert app.text("total") == "31 prizes, costing at least 37.50"


def test_the_forecast_is_near_the_known_length(monkeypatch):
    monkeypatch.setattr("dicegames.bobing.pacing._GAMES", 100)  # as in the app
    *_, throws = forecast({"format": 1, "game": "bobing", "players": ["?"] * 10})
    assert 209 < throws < 255  # 232, give or take three standard errors


def test_a_game_can_be_deleted(app, home):
    app.click("pickomino", "start", "menu", "main-menu", "games", "delete-0", "confirm", "done")
    assert not list((home / "games").iterdir()) and not app.find("continue")


def test_the_edge_margin_shrinks_the_stage(app):
    scale = app.manager.viewport.scale
    app.click("settings", *["margin-more"] * 5)
    assert app.manager.viewport.scale == pytest.approx(scale * 0.95)


def test_prizes_can_be_filled_in_with_the_mouse_alone(app):
    app.click("bobing", "plan", "prizes", "plate-0", "key-0", "value-0", "key-2", "key-9", "key-10", "key-4")
    assert app.scene.form.prizes[0] == ("zhuangyuan", 1, "Rice cooker", 30.5)


@pytest.mark.parametrize(
    ("column", "typed", "kept"), [("value", "1,200", "1200"), ("value", "12x", ""), ("count", "2500", "32")]
)
def test_a_refused_number_leaves_no_part_of_itself(app, column, typed, kept):
    app.click("bobing", "plan", "prizes", "plate-5", f"{column}-5")
    for character in typed:
        app.write(character)
    app.click("name-5")
    assert app.text(f"{column}-5") == kept


def test_a_space_is_typed_in_a_field_that_the_keyboard_reached(app):
    app.click("bobing", "plan", "prizes")
    app.manager.input.focus = "plate-0"
    app.key(pygame.K_RETURN)
    app.write("Green")
    app.key(pygame.K_SPACE)
    app.write(" ")
    app.write("tea")
    assert app.scene.form.prizes[0].name == "Green tea"


def test_emoji_in_a_pasted_name_are_dropped_with_a_word(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "小宇👩‍👩‍👧🌸")
    app.click("bobing", "seat-0", "tab-keyboard", "paste")
    assert "Emoji" in app.text("help")
    app.click("done", "plan", "prizes", "plate-0", "paste-cell")
    assert "Emoji" in app.text("total")
    app.click("done", "back")
    assert seats(app)[0] == app.scene.setup.prize_form.prizes[0].name == "小宇"


def test_a_taken_name_is_reported_ahead_of_its_dropped_emoji(app, monkeypatch):
    monkeypatch.setattr(clipboard, "paste", lambda: "Dad🌸")
    app.click("pickomino", "seat-0", "name-Dad", "tab-keyboard", "paste")
    assert app.text("help") == "That name is taken, so this is Dad 2."


def test_a_tier_set_to_0_keeps_its_name_and_price_through_a_game(app):
    app.click("bobing", "plan", "prizes", "plate-0", "key-0", "value-0", "key-2", "count-0-less", "done", "start")
    app.click("menu", "main-menu", "bobing", "plan", "prizes", "full-set", "plate-0")
    assert [app.text(f"{column}-0") for column in ("name", "count", "value")] == ["Rice cooker", "1", "3"]


def test_move_to_the_tv_says_so_when_there_is_none(app, monkeypatch):
    monkeypatch.setattr(type(app.manager.window), "offers_other_display", True)
    app.ready()
    app.click("settings", "display")
    assert app.text("title") == "No other screen was found" and app.services.settings.display == 0
