"""Each game's lesson, and its offer on a family's first table."""

from tests.tour.common import PRIZES, record, sit


def follow_the_hand(app):
    """Click where the hand points or, in the child's own turn, as a plain player would."""
    if target := app.scene.pointing_hand.target:
        app.click_at(target.tip)
        app.rest()
    else:
        app.click(app.next_click())


def lessons(app, folder):
    settings = app.services.settings
    for game in ("pickomino", "bobing"):
        settings.remember_table(record(game, 2))
        settings.store.put(f"lesson_offered_{game}", False)
    pace, settings.pace = settings.pace, "quick"
    sit(app, record("pickomino", 7))
    yield "the offer of Pickomino's lesson"
    app.click("lesson")
    while app.route == "lesson":
        yield f"lesson: {app.text('lesson-words' if app.find('lesson-words') else 'prompt')}"
        follow_the_hand(app)
    settings.pace = pace
    sit(app, record("bobing", 24, prizes=PRIZES))
    yield "the offer of Bobing's lesson"
    app.click("lesson")
    for click in ("next", "next", "next", "play"):
        yield f"lesson: {app.text('title')}"
        app.click(click)
