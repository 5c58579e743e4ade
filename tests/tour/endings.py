"""The results of both games."""

from dicegames.rules import replay
from tests.tour.common import PRIZES, WIDE, careful, played_out, record, sit

TOP_SCHOLAR = "start 1 1", "throw 4 4 4 4 4 6"


def fourth_game(app, game, players, *moves, **more):
    known_ids = {person.name: person.id for person in app.services.people.all()}
    ids = [known_ids.get(name, name) for name in WIDE[:players]]
    tally = {"games": 3, "wins": {ids[0]: 2, ids[1]: 1}}
    return record(game, players, *moves, seats=[{"id": each} for each in ids], tally=tally, **more)


def ended(start, *moves, rounds):
    played = played_out(start, until=lambda game: game.over or game.round > rounds)
    if not replay(played).over:
        played["moves"] += [*moves, "end"]
    return played


def endings(app, folder):
    sit(app, record("bobing", 2, "start 1 2", "throw 1 2 3 5 6 6", "end", prizes=PRIZES[:2]))
    yield "bobing results, no Top Scholar"
    sit(app, ended(fourth_game(app, "bobing", 13, *TOP_SCHOLAR), rounds=8))
    yield "bobing results, 13 players"
    sit(app, ended(fourth_game(app, "bobing", 24, *TOP_SCHOLAR, prizes=PRIZES), "leave 1", rounds=4))
    yield "bobing results, 24 players"
    app.click("player-1")
    yield "one player's prizes"
    app.click("ok", "again")
    yield "is the absent player playing"
    app.click("playing")
    yield "what shall we play for"
    app.click("cancel", "prize-summary")
    yield "prize-summary"
    app.click(*["page-on"] * 4)
    yield "prizes left over"
    for players in (2, 7):
        app.services.navigator.start(played_out(fourth_game(app, "pickomino", players), careful))
        app.wait(1.5)
        yield f"counting worms, {players} players"
        app.click("hurry")
        yield f"pickomino results, {players} players"
    app.click("chart")
    yield "chart"
    app.click("done", "decisions")
    yield "decisions, 7 people"
    app.click("next")
    yield "decisions, the next person"
    no_mistake = "roll w w w w w w w 1", "keep w", "take 35", "end"
    app.services.navigator.start(record("pickomino", 4, *no_mistake))
    app.wait(0.5)
    app.click("hurry", "decisions")
    yield "decisions, no mistake"
    app.click("person-3")
    yield "decisions, no choice made"
