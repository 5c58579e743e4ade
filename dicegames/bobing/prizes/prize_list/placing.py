"""Each entry is given its tier, or its place in the final, or is left out. The whole list decides."""

import re

from dicegames.bobing.prizes.prize_list.entries import HEADING, LEAVE_OUT, NOTE, Entry, Reading, kept
from dicegames.bobing.prizes.prize_list.tiers import USUAL_COUNTS, Clue, Kind
from dicegames.lists.tokens import fold
from dicegames.rules.bobing.prizes import TIER_NAMES, TIERS, TOP
from dicegames.rules.core import excerpt
from dicegames.text.messages import Msg

_PLACES_IN_FINAL = 3


def settle(entries: list[Entry], reading: Reading) -> None:
    _leave_out_sentences(kept(entries), reading)
    _place_in_final(entries)
    prizes = [entry for entry in kept(entries) if not entry.place]
    moves_down = _settle_grand_prize(prizes, reading)
    for entry in _of_kind(prizes, Kind.NAME, Kind.DICE, Kind.ORDINAL):
        _settle_named(entry, moves_down, reading)
    _settle_tanhua(prizes, reading)
    for entry in _of_kind(prizes, Kind.CONSOLATION):
        if all(other.tier != TIERS[-1] or other.clue == entry.clue for other in prizes):
            _assume_tier(entry, TIERS[-1], reading)
    _settle_unknown(kept(entries), reading)


def _of_kind(entries: list[Entry], *kinds: Kind) -> list[Entry]:
    return [entry for entry in kept(entries) if not entry.tier and entry.clue and entry.clue.kind in kinds]


def _assume_tier(entry: Entry, tier: str, reading: Reading) -> None:
    entry.tier = tier
    reading.assume(Msg("“{text}” is taken for {tier}.", text=entry.row.text, tier=TIER_NAMES[tier]))


def ask_tier(entry: Entry, likely: list[str], reading: Reading) -> None:
    """Ask for an entry's tier. With no `likely` ones, the likely answer is to leave it out."""
    choices = {tier: TIER_NAMES[tier] for tier in [*likely, *TIERS]} | LEAVE_OUT
    text = excerpt(entry.label) or entry.row.text
    key = f"tier: {entry.label or entry.name or entry.row.number}"
    answer = entry.ask(reading, key, Msg("Which tier is “{text}”?", text=text), choices, "" if likely else "out")
    entry.tier = answer if answer in TIERS else ""


def _leave_out_sentences(entries: list[Entry], reading: Reading) -> None:
    """Tell a prize such as `三红花生油4桶` from a remark such as `状元最后发`, by whether its tier has a better row."""
    tiered = [(entry, entry.clue) for entry in entries if entry.clue]
    plain = {clue for entry, clue in tiered if entry.has_number or not entry.in_sentence}
    is_the_layout = len({clue for _, clue in tiered}) > 2 * len(plain)  # as in 状元烤箱, 对堂茶叶
    is_rare = 2 * sum(entry.runs_on for entry, _ in tiered) < len(tiered)
    for entry, clue in tiered:
        if not entry.in_sentence:
            continue
        rivals = [
            other for other, its in tiered if other is not entry and its.place == clue.place and not other.left_out
        ]
        has_better = any(not other.in_sentence or other.has_number > entry.has_number for other in rivals)
        if not entry.has_number and (has_better or (clue.kind in (Kind.FINAL, Kind.GRAND) and entry is entries[0])):
            entry.left_out = NOTE
        elif has_better or (entry.runs_on and is_rare) or (not entry.has_number and (rivals or not is_the_layout)):
            choices = {"yes": Msg("It is a prize"), **LEAVE_OUT}
            question = Msg("Is “{text}” a prize?", text=entry.row.text)
            entry.ask(reading, f"prize: {entry.row.number}", question, choices, "out" if has_better else "yes")


def _place_in_final(entries: list[Entry]) -> None:
    """Place the final's prizes. `1st`, `2nd` and `3rd` under 王中王 are its, if other rows have those tiers."""
    listed = [entry for entry in entries if entry.clue and entry.left_out in ("", HEADING)]
    last_place = 0
    for index, entry in enumerate(listed):
        if entry.place or not entry.clue or entry.clue.kind is not Kind.FINAL:
            continue
        if not entry.name and not entry.has_number:
            entry.left_out, last_place = HEADING, 0
        else:
            last_place = next((clue.place for clue in sorted(entry.clues) if clue.place), last_place + 1)
            entry.tier, entry.place = TOP, last_place
        for place, below in enumerate(listed[index + 1 : index + 1 + _PLACES_IN_FINAL - last_place], last_place + 1):
            clue = min(below.clues)
            others = [
                other for other in listed if other is not below and not other.place and min(other.clues).place == place
            ]
            is_apart = any(abs(listed.index(other) - listed.index(below)) > 1 for other in others)
            is_next = clue.place == place and (clue.kind is Kind.ORDINAL or entry.left_out)
            if not is_next or clue.kind is Kind.FINAL or not (is_apart or place > 1):
                break
            if not others and not entry.left_out and below.likely_count > 1:
                break
            below.tier, below.place, last_place = TOP, place, place


def _settle_grand_prize(entries: list[Entry], reading: Reading) -> bool:
    """Place a grand prize, and return whether it pushes the 1st to 5th prizes down a tier."""
    clues = {entry.clue for entry in entries if entry.clue}
    can_move = Clue(Kind.ORDINAL, 1) in clues and all(
        clue.place < len(TIERS) or clue.kind is Kind.CONSOLATION for clue in clues
    )
    moves_down = can_move and any(Clue(Kind.GRAND, 1) in sorted(entry.clues)[1:] for entry in entries)  # 特等奖（状元）
    for entry in _of_kind(entries, Kind.GRAND):
        if all(clue.place > 1 or clue.kind is Kind.GRAND for clue in clues):
            _assume_tier(entry, TOP, reading)
            continue
        choices = {TOP: TIER_NAMES[TOP], "final": Msg("The final"), **LEAVE_OUT}
        question = Msg("Which tier is “{text}”?", text=entry.row.text)
        answer = entry.ask(reading, "grand prize", question, choices, TOP if can_move else "final")
        entry.tier, entry.place = TOP, int(answer == "final")
        moves_down = can_move and answer == TOP
    return moves_down


def _settle_named(entry: Entry, moves_down: bool, reading: Reading) -> None:
    clue, *others = sorted(set(entry.clues))
    if rivals := [other.tier for other in others if other.kind is clue.kind]:
        ask_tier(entry, [clue.tier, *rivals], reading)
    elif clue.kind is Kind.ORDINAL and moves_down:
        _assume_tier(entry, TIERS[clue.place], reading)
    elif clue.kind is Kind.DICE and (entry.label or any(other.place != clue.place for other in others)):
        _assume_tier(entry, clue.tier, reading)
    else:
        entry.tier = clue.tier
        if clue.kind is Kind.ORDINAL and clue.place in (3, 4):  # some families put four of a kind above three 4s
            reading.assume(Msg("The 3rd prize is taken for three 4s, and the 4th for four of a kind."))


def _settle_tanhua(entries: list[Entry], reading: Reading) -> None:
    """Read 探花 as a second 对堂 if the list has 三红 too, or no more of it than of 对堂. Otherwise it is 三红."""
    tanhua, straights = _of_kind(entries, Kind.TANHUA), [entry for entry in entries if entry.tier == "duitang"]
    count, straight_count = (sum(entry.likely_count for entry in group) for group in (tanhua, straights))
    is_third = count > (straight_count or USUAL_COUNTS["duitang"]) if count else bool(straights)
    tier = "sanhong" if is_third and all(entry.tier != "sanhong" for entry in entries) else "duitang"
    for entry in tanhua:
        _assume_tier(entry, tier, reading)


def _settle_unknown(entries: list[Entry], reading: Reading) -> None:
    """Ask about each row that looks like a prize but has no tier. A tier that is missing there is the likely one."""
    known = [entry.tier for entry in entries if entry.tier and not entry.place]
    order = TIERS[::-1] if known and TIERS.index(known[0]) > TIERS.index(known[-1]) else TIERS
    above = ""
    for index, entry in enumerate(entries):
        if not entry.tier and not entry.left_out:
            below = next((other.tier for other in entries[index:] if other.tier and not other.place), "")
            gap = order[order.index(above) + 1 if above else 0 : order.index(below) if below else None]
            missing = [tier for tier in gap if tier not in known]
            lacking = USUAL_COUNTS.get(above, 0) - sum(other.likely_count for other in entries if other.tier == above)
            is_next_line = entry.continues and entry.name and not entry.label and not entry.in_sentence
            if is_next_line and above and not missing and 0 < entry.likely_count == lacking:
                entry.tier = above  # which it completes
            elif _looks_like_prize(entry, bool(missing), bool(above and below), is_above=not above):
                ask_tier(entry, _likely_tiers(entry, above, missing), reading)
            else:
                entry.left_out = NOTE
        if entry.tier and not entry.place:
            above = entry.tier


def _likely_tiers(entry: Entry, above: str, missing: list[str]) -> list[str]:
    """Return the tiers that `entry` may have, with the one first whose usual count or first character it shares."""
    if re.search("lucky|door|raffle|draw|幸运|抽奖|参与", fold(entry.label)):  # such a prize is not won with the dice
        return []
    tiers = [above, *missing] if above and entry.continues and not entry.label else missing
    initial = dict(zip("状对三四二一", TIERS, strict=True)).get(fold(entry.label[:1]))
    return sorted(tiers, key=lambda tier: (USUAL_COUNTS[tier] != entry.likely_count, tier != initial))


def _looks_like_prize(entry: Entry, is_tier_missing: bool, is_inside: bool, is_above: bool) -> bool:
    is_like_tier = entry.label.casefold().endswith(("奖", "獎", "prize", "draw", "raffle"))
    if entry.clues or (is_inside and is_tier_missing) or (is_like_tier and entry.name):
        return True
    if entry.in_sentence:
        return False
    if entry.words is None:  # a row of a table
        return not is_above or entry.has_number or is_tier_missing
    if entry.has_number:
        return bool(entry.name or entry.label) and (is_tier_missing or not is_above)
    return bool(entry.label and entry.name) and is_tier_missing
