"""One harness plays seeded games of both kinds, under random house rules, prize lists and host moves."""

import json
from collections import Counter
from random import Random

import pytest

from dicegames.rules import IllegalMoveError, Move, replay
from dicegames.rules.bobing.events import BestThrowWon, Threw, Won
from dicegames.rules.pickomino import Busted, Took
from tests.rules.games import HOUSE_RULES, TIERS, record, spelled

MOST_MOVES = 5000
CHANCE = ("roll", "start", "throw", "grab")
# Fair dice would hardly ever reach the rules that these set off.
RARE_THROWS = spelled("444411, 444411, 444444, 111111, 555555, 333334, 123456, 123456, 444222, 222244")
RANKS_BELOW_THE_TOP = ("duitang", "sanhong", "sijin", "erju", "yixiu", "none")


def random_rules(game, rng):
    rules = {key: rng.choice(values) for key, values in HOUSE_RULES[game].items()}
    if "rounds" in rules:
        rules["rounds"] = rng.choice([0, 0, 0, 1, 2, 3, 5, rules["rounds"]])
    return rules


def as_a_call(throw):
    return Move.of("call", throw.rank, *filter(None, [throw.extra]))


def without_faces(events):
    """Each event, with no more of a throw than a call tells."""
    told = []
    for event in events:
        if isinstance(event, Threw):
            told.append((Threw, event.seat, as_a_call(event.throw)))
        elif isinstance(event, BestThrowWon):
            told.append((BestThrowWon, event.winner.seat, as_a_call(event.winner.throw)))
        else:
            told.append(event)
    return told


class PickominoReferee:
    """Follows the tiles by the events alone."""

    def __init__(self, rng):
        seats = rng.randint(2, 7)
        self.record = record("pickomino", seats, rules=random_rules("pickomino", rng))
        self.grill, self.turned, self.stacks = set(range(21, 37)), set(), [[] for _ in range(seats)]

    def choose(self, game, rng):
        moves = game.legal_moves()
        # Wholly random players bust too often to finish a game soon.
        keen = [move for move in moves if move.word == "take"] or [move for move in moves if move.word != "stop"][-1:]
        return Move("end") if rng.random() < 0.001 else rng.choice(keen if rng.random() < 0.8 else moves)

    def check(self, move, game, events):
        for event in events:
            if isinstance(event, Took):
                if event.victim is None:
                    self.grill.remove(event.tile)
                else:
                    assert self.stacks[event.victim].pop() == event.tile
                self.stacks[event.seat].append(event.tile)
            if isinstance(event, Busted) and event.returned:
                assert self.stacks[event.seat].pop() == event.returned
                self.grill.add(event.returned)
            if isinstance(event, Busted) and event.turned:
                self.grill.remove(event.turned)
                self.turned.add(event.turned)
        shown = game.summary()
        tiles = [*shown["grill"], *shown["turned"], *(tile for stack in shown["stacks"] for tile in stack)]
        assert sorted(tiles) == list(range(21, 37))
        assert [shown["grill"], shown["turned"]] == [sorted(self.grill), sorted(self.turned)]
        assert shown["stacks"] == self.stacks
        assert len(shown["winners"]) == (game.over and any(self.stacks))
        assert self.grill or game.over


class BobingReferee:
    """Follows each prize and each throw by the events alone, beside a twin game in which all that can be is called."""

    def __init__(self, rng):
        self.record = record("bobing", rng.choice([2, 2, 3, 4, 6, 10, 24]), rules=random_rules("bobing", rng))
        lines = [{"tier": tier, "count": 2**n} for n, tier in enumerate(TIERS)]
        if rng.random() < 0.85:
            lines = [
                {"tier": rng.choice(TIERS), "count": rng.randint(1, 3), "name": f"Prize {n}"}
                for n in range(rng.randint(0, 9))
            ]
            self.record["prizes"] = lines
        self.whole_set = {tier: sum(line["count"] for line in lines if line["tier"] == tier) for tier in TIERS}
        self.places = {None: Counter({(line["tier"], line.get("name")): line["count"] for line in lines})}
        self.luck, self.bustle = rng.choice([0, 0.05, 0.2]), rng.choice([0, 0.1, 0.3])
        self.rules, self.twin = self.record["rules"], replay(self.record)
        self.top_throws, self.other_throws = [], []  # each as its `Threw`

    def choose(self, game, rng):
        (move,) = game.legal_moves()
        shown = game.summary()
        if move.word != "throw":
            return move
        if rng.random() < 0.05:
            extras = ["sijin yixiu", "sijin erju"] if self.rules["extras"] else []
            return Move.parse("call " + rng.choice([*RANKS_BELOW_THE_TOP, *extras]))
        if rng.random() >= self.bustle:
            return Move.parse(rng.choice(RARE_THROWS)) if rng.random() < self.luck else move
        seats, away = len(shown["players"]), shown["away"]
        present = [seat for seat in range(seats) if seat not in away]
        weights = {"spill": 30, "last-round": 2, "end": 1, "end best": 2, "join 二 姑": 6 * (seats < 24)}
        weights[f"leave {rng.choice(present)}"] = 25 * (len(present) > 1)
        if away:
            weights[f"return {rng.choice(away)}"] = 25
        return Move.parse(rng.choices(list(weights), list(weights.values()))[0])

    def check(self, move, game, events):
        before = self.twin.summary()
        self.check_prizes(game, events)
        self.check_twin(move, game, events)
        self.check_title(move, game.summary())
        self.check_ending(before, game.summary(), events)

    def check_twin(self, move, game, events):
        if events and isinstance(events[0], Threw):
            if events[0].throw.rank in RANKS_BELOW_THE_TOP:
                self.other_throws.append(events[0])
                move = as_a_call(events[0].throw)
            else:
                self.top_throws.append(events[0])
        self.twin, twin_events = self.twin.step(move)
        assert (self.twin.summary(), self.twin.prizes) == (game.summary(), game.prizes)
        assert without_faces(twin_events) == without_faces(events)

    def check_title(self, move, shown):
        if not shown["over"]:
            assert (shown["places"], shown["leader"] is None) == ([], not self.top_throws)
            return
        standing = {}
        for threw in self.top_throws:
            old = standing.get(threw.seat)
            if not old or self.rules["standing"] == "latest" or threw.throw.strength > old.throw.strength:
                standing.pop(threw.seat, None)
                standing[threw.seat] = threw
        ranked = sorted(standing.values(), key=lambda threw: threw.throw.strength, reverse=True)
        ranked += sorted(self.other_throws, key=lambda threw: RANKS_BELOW_THE_TOP.index(threw.throw.rank))
        assert shown["places"] == list(dict.fromkeys(threw.seat for threw in ranked))
        titled = self.top_throws or str(move) == "end best" or self.rules["no_claim"] == "best_throw"
        assert shown["leader"] == (ranked[0].seat if ranked and titled else None)

    def check_ending(self, before, shown, events):
        any_throw_will_do = self.rules["no_claim"] == "best_throw"
        has_winner = self.top_throws or (any_throw_will_do and self.other_throws)
        if has_winner and 0 < self.rules["rounds"] <= before["round"]:
            assert shown["round"] == before["round"]
        rank = shown["last_rank"] if events and isinstance(events[0], Threw) else None
        if rank == "liuhong" and self.rules["liuhong"] != "sweeps":
            assert (shown["over"], shown["leader"], any(shown["left"].values())) == (True, before["seat"], False)
        if rank == "liuhong" and self.rules["liuhong"] == "takes_rest":
            assert all(won == before["won"][seat] for seat, won in enumerate(shown["won"]) if seat != before["seat"])
        if rank == "liuhei" and self.rules["liuhei"] == "shares":
            assert shown["over"] and not any(shown["left"].values())

    def check_prizes(self, game, events):
        for event in events:
            if isinstance(event, Won):
                prize = event.line.tier, event.line.name
                assert self.places[event.giver][prize] > 0
                self.places[event.giver][prize] -= 1
                self.places.setdefault(event.seat, Counter())[prize] += 1
        shown = game.summary()
        for place, counts in [(None, shown["left"]), *enumerate(shown["won"])]:
            followed = dict.fromkeys(TIERS, 0)
            for (tier, _), count in self.places.get(place, {}).items():
                followed[tier] += count
            assert counts == followed
        assert {t: shown["left"][t] + sum(winnings[t] for winnings in shown["won"]) for t in TIERS} == self.whole_set
        assert shown["seat"] not in shown["away"]
        tops = [winnings["zhuangyuan"] for winnings in shown["won"]]
        assert tops == [self.whole_set["zhuangyuan"] * (game.over and s == shown["leader"]) for s in range(len(tops))]


@pytest.mark.parametrize(
    ("kind", "seed"), [*((PickominoReferee, n) for n in range(20)), *((BobingReferee, n) for n in range(100))]
)
def test_a_random_game(kind, seed):
    rng = Random(seed)
    referee = kind(rng)
    saved = {**referee.record, "moves": []}
    game = replay(saved)
    history = []
    while not game.over:
        assert len(history) < MOST_MOVES
        history.append((game, json.dumps(game.summary())))
        for listed in game.legal_moves():
            game.play(game.complete(listed, rng))
            if listed.word in CHANCE:
                with pytest.raises(IllegalMoveError):
                    game.play(listed)
        move = game.complete(referee.choose(game, rng), rng)
        game, events = game.step(move)
        saved["moves"].append(str(move))
        referee.check(move, game, events)

    assert (game.legal_moves(), game.summary()["seat"]) == ([], None)
    assert all(old.summary() == json.loads(then) for old, then in history)
    assert replay(json.loads(json.dumps(saved))) == game
    cut = rng.randrange(len(history))
    assert replay({**saved, "moves": saved["moves"][:cut]}) == history[cut][0]
