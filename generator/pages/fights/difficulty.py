"""How hard a fight is: a strip across its sheet, or a few words for a brief one."""

from generator.document.blocks import Block, Box, Boxes, Paragraph
from generator.document.spans import Rich, Text, WriteIn, joined, plain, small
from generator.pages.wording.messages import sentence
from generator.pages.wording.terms import difficulty_name
from generator.play.bestiary.rating import Rating
from generator.play.fights.fight import Fight
from generator.text.numerals import show_number
from generator.text.words import say

_SHARE_FOR_THE_BUDGETS = 2.2  # against each of the other boxes


def difficulty_strip(fight: Fight) -> list[Block]:
    rating, difficulty = fight.rating, fight.game.difficulty
    if not difficulty or not fight.players or not fight.has_foes:
        return []
    if not rating:
        return [Paragraph(sentence("difficulty.unknown", box=(WriteIn("word"),)))]
    figures = {say("difficulty.level"): difficulty_name(rating)}
    for more in _other_sizes(rating):
        figures[say("difficulty.players", count=rating.players + more)] = difficulty_name(rating, more)
    if difficulty.is_awarded:
        figures[say("difficulty.award")] = share_of_each(rating, difficulty.unit)
    boxes = [Box(plain(label), plain(figure)) for label, figure in figures.items()]
    budgets = Box((), note=plain(against_budgets(rating, difficulty.unit)), share=_SHARE_FOR_THE_BUDGETS)
    return [Boxes((*boxes, budgets), "strip")]


def difficulty_in_words(fight: Fight) -> Rich:
    """All that its strip has, for a sheet whose strip is the forecast's."""
    rating, difficulty = fight.rating, fight.game.difficulty
    if not difficulty:
        return ()
    if not rating:
        return sentence("difficulty.unknown", box=(WriteIn("word"),))
    first, *others = ((rating.players + more, difficulty_name(rating, more)) for more in _other_sizes(rating))
    sizes = [say("difficulty.for_players", count=first[0], level=first[1])]
    sizes += (say("difficulty.for_so_many", count=count, level=level) for count, level in others)
    award = say("difficulty.each", share=share_of_each(rating, difficulty.unit)) if difficulty.is_awarded else ""
    others_in_words = small(say("difficulty.for_others", others=", ".join(sizes)))
    budgets = (Text(against_budgets(rating, difficulty.unit), small=True, unbroken=True),)
    return joined(" ", (joined(" · ", (plain(award), plain(difficulty_name(rating)))), others_in_words, budgets))


def _other_sizes(rating: Rating) -> tuple[int, ...]:
    return (-1, 1) if rating.players > 1 else (1,)


def difficulty_in_brief(fight: Fight) -> str:
    rating, difficulty = fight.rating, fight.game.difficulty
    if not (rating and difficulty and fight.has_foes):
        return ""
    award = [say("difficulty.each", share=share_of_each(rating, difficulty.unit))] if difficulty.is_awarded else []
    return " · ".join((difficulty_name(rating), *award))


def share_of_each(rating: Rating, unit: str) -> str:
    return f"{show_number(rating.share)} {unit}".strip()


def against_budgets(rating: Rating, unit: str) -> str:
    cost = f"{show_number(rating.cost)} {unit}".strip()
    if (times := rating.multiplier()) != 1:
        cost = say("difficulty.multiplied", cost=cost, times=show_number(times), weight=show_number(rating.weight()))
    budgets = ", ".join(f"{name} {show_number(budget)}" for name, budget in rating.budgets)
    if rating.scale.source:
        budgets = say("difficulty.source", budgets=budgets, source=rating.scale.source)
    return say("difficulty.budgets", cost=cost, budgets=budgets)
