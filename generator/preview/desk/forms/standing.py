"""The fields for how one player stands: health now, and what is used up."""

from typing import NamedTuple

from generator.commands.played.run import PlayersOutcome
from generator.core import limits
from generator.pages.jobs.slip import MOST_BOXES_TO_TICK
from generator.play.between_nights.standing import health_now, rows_of_boxes
from generator.play.figures.character import CharacterFigures
from generator.preview.desk.forms.answers import Answers, Values


class BoxesField(NamedTuple):
    name: str
    label: str
    size: int
    is_ticked: bool  # or else it is a number to type


class StandingFields:
    def __init__(self, player: CharacterFigures, prefix: str) -> None:
        self.player, self.health = player, health_now(player)
        self.health_field = f"{prefix}/health"
        self._rows = rows_of_boxes(player)
        self._boxes = {
            identifier: BoxesField(f"{prefix}/used/{identifier}", row.label, row.size, row.size <= MOST_BOXES_TO_TICK)
            for identifier, row in self._rows.items()
        }

    @property
    def boxes(self) -> list[BoxesField]:
        return list(self._boxes.values())

    def defaults(self) -> Values:
        values = {self.health_field: [str(self.health.shown)]} if self.health else {}
        for identifier, field in self._boxes.items():
            marked = self._rows[identifier].marked
            values[field.name] = list(map(str, range(marked))) if field.is_ticked else [str(marked)]
        return values

    def read(self, answers: Answers) -> PlayersOutcome:
        outcome = PlayersOutcome()
        if self.health and answers.is_changed(self.health_field):
            shown = answers.number(self.health_field, 0, self.health.most or limits.TRACK)
            outcome.damage = None if shown is None else self.health.damage_for(shown)
        for identifier, field in self._boxes.items():
            if field.is_ticked:
                outcome.marked[identifier] = min(len(answers.every(field.name)), field.size)
            else:
                outcome.marked[identifier] = answers.number(field.name, 0, field.size) or 0
        return outcome
