"""How a fight is likely to go: a strip across its sheet, a few words for a brief one, or a line for a night."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from typing import NamedTuple

from generator.document.blocks import Block, Box, Boxes, BoxOfLists, Paragraph
from generator.document.spans import Rich, Ticks, dagger, in_small_print, joined, plain, small
from generator.formula.notes import Assumption
from generator.pages.fights.difficulty import difficulty_in_brief, difficulty_in_words, difficulty_strip
from generator.pages.wording.messages import sentence
from generator.pages.wording.names import short_names
from generator.pages.wording.terms import fight_name
from generator.play.fights.fight import Fight
from generator.play.forecast.changes import Change, changes_to
from generator.play.forecast.in_a_row import in_a_row
from generator.play.forecast.playing.orders import is_left_to_the_table
from generator.play.forecast.results import Forecast, NoForecast, tenths
from generator.play.night import Night
from generator.text.numerals import round_half_up
from generator.text.words import listing, say

_FEWEST_ROWS, _MOST_COLUMNS = 2, 2
_SHARE_FOR_THE_CHANCE, _SHARE_FOR_A_COLUMN, _SHARE_FOR_THE_CHANGES = 1.15, 1.2, 2  # against the length
_STEPS_IN_A_BAR = 20
_LETTERS_OF_WHAT_IS_LEFT_OUT = 165  # which keeps the note to two lines
_SAFE = 0.05  # a chance of anyone's dropping that rounds to no tenths
_HALF = 0.5


def in_tenths(chance: float) -> str:
    """Only what happened in every fight, or in none, is called 10 in 10 or 0 in 10."""
    if tenths(chance) == 10 and chance < 1:
        return say("forecast.nearly_ten")
    return say("forecast.under_one") if chance and not tenths(chance) else say("forecast.in_ten", count=tenths(chance))


def length_of(forecast: Forecast) -> str:
    return say("forecast.rounds", count=round_half_up(Fraction(forecast.rounds)))


def _per_cent(chance: float) -> int:
    """Whatever can happen is not called 0%, and whatever can fail is not called 100%."""
    return min(max(round(100 * chance), 1), 99) if 0 < chance < 1 else round(100 * chance)


class OutlookBlocks(NamedTuple):
    strip: tuple[Block, ...]
    paragraph: tuple[Block, ...] = ()  # all that the strip has, for a sheet that it would take to a second page


def outlook_of(fight: Fight) -> OutlookBlocks:
    """With no forecast, the strip is the difficulty's."""
    forecast = fight.forecast
    if not isinstance(forecast, Forecast):
        return OutlookBlocks(tuple(difficulty_strip(fight)))
    changes = [_change(each, forecast) for each in changes_to(fight.forecaster, forecast.wins)]
    note = _small_print(fight, forecast)
    strip = _in_boxes(fight, forecast, changes), Paragraph(note)
    return OutlookBlocks(strip, (Paragraph(joined(" ", (_in_words(fight, forecast, changes), note))),))


def _in_boxes(fight: Fight, forecast: Forecast, changes: Sequence[Rich]) -> Boxes:
    boxes = [
        Box(plain(say("forecast.wins")), plain(in_tenths(forecast.wins)), share=_SHARE_FOR_THE_CHANCE),
        Box(plain(say("forecast.lasts")), plain(length_of(forecast))),
        _chances_of_dropping(fight, forecast),
    ]
    if changes:
        lines = joined("\n", changes)
        boxes.append(BoxOfLists(plain(say("forecast.to_adjust")), lists=(lines,), share=_SHARE_FOR_THE_CHANGES))
    return Boxes(tuple(boxes))


def _in_words(fight: Fight, forecast: Forecast, changes: Sequence[Rich]) -> Rich:
    dropping = joined(", ", (words for _, words in _each_players_chance(fight, forecast)))
    gist = sentence("forecast.in_words", chance=in_tenths(forecast.wins), length=length_of(forecast), dropping=dropping)
    to_adjust = sentence("forecast.changes_in_words", changes=joined("; ", changes)) if changes else ()
    return joined(" ", (gist, to_adjust))


def _small_print(fight: Fight, forecast: Forecast) -> Rich:
    left_out = plain(not_counted(forecast, _LETTERS_OF_WHAT_IS_LEFT_OUT))
    return in_small_print(joined(" ", (_how_it_was_made(fight, forecast), left_out)))


def beside_the_title(fight: Fight) -> Rich:
    """The difficulty, where the forecast has taken its strip, or else why there is no forecast."""
    return difficulty_in_words(fight) if isinstance(fight.forecast, Forecast) else _why_there_is_none(fight)


def _why_there_is_none(fight: Fight) -> Rich:
    if isinstance(fight.forecast, NoForecast):
        return in_small_print(sentence("forecast.none", why=fight.forecast.why))
    return small(say("forecast.on_its_way")) if fight.wants_a_forecast and not fight.forecast else ()


def _each_players_chance(fight: Fight, forecast: Forecast) -> Iterator[tuple[float, Rich]]:
    names = short_names(fight.combatants)
    for player in fight.players:
        chance, name = forecast.down[player.id], f"{names[player.character.name]} {player.letter}".strip()
        yield chance, sentence("forecast.drops", name=name, share=_per_cent(chance))


def _chances_of_dropping(fight: Fight, forecast: Forecast) -> Box:
    lines = [
        (Ticks(_STEPS_IN_A_BAR, "bar", (math.ceil(round(chance, 2) * _STEPS_IN_A_BAR),)), *plain(" "), *words)
        for chance, words in _each_players_chance(fight, forecast)
    ]
    rows = max(_FEWEST_ROWS, math.ceil(len(lines) / _MOST_COLUMNS))
    columns = tuple(joined("\n", lines[start : start + rows]) for start in range(0, len(lines), rows))
    share = max(len(columns) * _SHARE_FOR_A_COLUMN, _SHARE_FOR_THE_CHANCE)
    return BoxOfLists(plain(say("forecast.dropping")), lists=columns, share=share)


def _change(change: Change, forecast: Forecast) -> Rich:
    if tenths(change.wins) == tenths(forecast.wins):
        return sentence("forecast.still", change=change.words, chance=say("forecast.in_ten", count=tenths(change.wins)))
    return sentence("forecast.adjusted", change=change.words, chance=in_tenths(change.wins))


def _how_it_was_made(fight: Fight, forecast: Forecast) -> Rich:
    key = "forecast.in_fresh_orders" if is_left_to_the_table(fight.forecaster.lineup) else "forecast.in_this_order"
    remarks = fight.game.combat.assumed if fight.game.combat else ()
    assumed = (each for each in remarks if any(kind[0].figures.holds(each.when) for kind in fight.kinds()))
    made = (*plain(say(key, runs=f"{forecast.runs:,}")), *dagger(tuple(Assumption(each.say) for each in assumed)))
    unfinished = say("forecast.unfinished", share=_per_cent(forecast.unfinished)) if tenths(forecast.unfinished) else ""
    return joined(" ", (made, plain(unfinished)))


def not_counted(forecast: Forecast, most_letters: float = math.inf) -> str:
    """The foes' may take all the room but a third."""
    foes = _as_many_as_fit(forecast.foes_left_out, most_letters * 2 / 3)
    party = _as_many_as_fit(forecast.partys_left_out, most_letters - len(foes))
    if foes and party:
        return say("forecast.not_counted.both", foes=foes, party=party)
    return say(f"forecast.not_counted.{'foes' if foes else 'party'}", names=foes or party) if foes or party else ""


def _as_many_as_fit(names: Sequence[str], letters: float) -> str:
    count = max(1, sum(length <= letters for length in accumulate(len(f"{name}, ") for name in names)))
    some = say("forecast.and_more", names=", ".join(names[:count]), count=len(names) - count)
    return min(", ".join(names), some, key=len)


def outlook_in_brief(fight: Fight) -> str:
    forecast = _in_brief(fight.forecast) if isinstance(fight.forecast, Forecast) else ""
    return " · ".join(filter(None, (forecast, difficulty_in_brief(fight))))


def _in_brief(forecast: Forecast) -> str:
    if tenths(forecast.wins) < 10:
        outlook = say("forecast.brief.wins", chance=in_tenths(forecast.wins))
    elif forecast.anyone_down >= _SAFE:
        outlook = say("forecast.brief.drops", chance=in_tenths(forecast.anyone_down))
    elif forecast.foes_threats:
        outlook = say("forecast.brief.safe_but", name=forecast.foes_threats[0])
    else:
        outlook = say("forecast.brief.safe")
    return f"{outlook} · {length_of(forecast)}"


def caveat_in_brief(fight: Fight) -> list[Block]:
    """For its box: why it has no forecast, or what the foes can do that may well upset the one that it has."""
    if isinstance(forecast := fight.forecast, Forecast) and forecast.foes_threats:
        return [Paragraph(small(say("forecast.brief.without", names=listing(forecast.foes_threats))))]
    return [Paragraph(why)] if (why := _why_there_is_none(fight)) else []


def night_in_a_row(night: Night) -> list[Block]:
    fights = night.fights_in_a_row
    stages = in_a_row([fight.forecaster for fight in fights])
    if len(stages) < 2:
        return []
    last, names = stages[-1], [fight_name(fight) for fight in fights[: len(stages)]]
    in_all = sum(fight.has_foes for fight in night.fights)
    every = "forecast.night.both" if in_all == 2 else "forecast.night.all"
    key = every if len(stages) == in_all or not last.wins else "forecast.night.some"
    parts = [sentence(key, count=in_all, name=names[-1], chance=in_tenths(last.wins))]
    if tenths(last.wins):
        parts.append(sentence("forecast.night.health", share=_per_cent(last.health)))
    if worn := next((name for name, stage in zip(names, stages[:-1], strict=False) if stage.health < _HALF), None):
        parts.append(sentence("forecast.night.worn", name=worn))
    if tenths(last.wins) < 10:
        falls = [before - after for before, after in pairwise([1.0, *(stage.wins for stage in stages)])]
        parts.append(sentence("forecast.night.worst", name=names[falls.index(max(falls))]))
    return [Paragraph(joined(" ", parts))]
