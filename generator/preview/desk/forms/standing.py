"""The fields for how one player stands: health now, and what is used up."""

from typing import NamedTuple

from generator.commands.played.run import PlayersOutcome
from generator.core import limits
from generator.pages.jobs.slip import MOST_BOXES_TO_TICK
from generator.play.between_nights.standing import health_now, rows_of_boxes
from generator.play.figures.character import CharacterFigures
from generator.play.figures.spent import Boxes
from generator.preview.desk.forms.answers import Answers, Values


class BoxesField(NamedTuple):
    name: str
    row: Boxes

    @property
    def is_ticked(self) -> bool:
        """Or else what is left is typed, as health is."""
        return self.row.size <= MOST_BOXES_TO_TICK


class StandingFields:
    def __init__(self, player: CharacterFigures, prefix: str) -> None:
        self.player, self.health = player, health_now(player)
        self.health_field = f"{prefix}/health"
        self._boxes = {
            identifier: BoxesField(f"{prefix}/used/{identifier}", row)
            for identifier, row in rows_of_boxes(player).items()
        }

    @property
    def boxes(self) -> list[BoxesField]:
        return list(self._boxes.values())

    def defaults(self) -> Values:
        values = {self.health_field: [str(self.health.shown)]} if self.health else {}
        for field in self.boxes:
            marked = field.row.marked
            values[field.name] = list(map(str, range(marked))) if field.is_ticked else [str(field.row.size - marked)]
        return values

    def read(self, answers: Answers) -> PlayersOutcome:
        outcome = PlayersOutcome()
        if self.health and answers.is_changed(self.health_field):
            shown = answers.number(self.health_field, 0, self.health.most or limits.TRACK)
            outcome.damage = None if shown is None else self.health.damage_for(shown)
        for identifier, field in self._boxes.items():
            if field.is_ticked:
                outcome.marked[identifier] = min(len(answers.every(field.name)), field.row.size)
            elif (left := answers.number(field.name, 0, field.row.size)) is not None:
                outcome.marked[identifier] = field.row.size - left
        return outcome
