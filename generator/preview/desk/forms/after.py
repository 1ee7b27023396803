"""After the night: the slip, as a form."""

from pathlib import Path

from generator.commands.editor import Editor
from generator.commands.played.finds import Taken, as_taken, in_words_and_number, shared_out
from generator.commands.played.player_file import conditions_listed
from generator.commands.played.run import Outcome, PlayersOutcome, carry_over, share_of
from generator.commands.played.tonight import open_night
from generator.core import limits
from generator.core.problems import BadValue, Problem, refusal
from generator.load.yaml.files import file_id
from generator.model.character import GEAR
from generator.pages.jobs.slip import stages_by_place
from generator.pages.wording.private import find_name
from generator.play.between_nights.stages import Stage, finds_in, stages_in
from generator.play.between_nights.standing import passing_fields, ways_to_level, whole
from generator.play.figures.character import CharacterFigures
from generator.preview.desk.forms.answers import Answers, Values
from generator.preview.desk.forms.form import CampaignForm, Option
from generator.preview.desk.forms.standing import StandingFields
from generator.text.punctuation import split_list
from generator.text.words import say

CLEARED, EXPERIENCE, REST, OTHER_FIND = "cleared", "experience", "rest", "other_find"
_EVERYONE = "/everyone"


class PlayerFields(StandingFields):
    def __init__(self, path: Path, player: CharacterFigures) -> None:
        self.id = file_id(path)
        super().__init__(player, f"player/{self.id}")
        self.conditions_field, self.level_field = f"player/{self.id}/conditions", f"player/{self.id}/level"
        self.conditions = next((each for each in player.game.lists.values() if each.temporary), None)
        # The empty name of a game with no classes could not be told from no answer.
        self.ways = [Option(f"in {name}", say("desk.level_in", name=name)) for name in ways_to_level(player)]
        self.passing = {f"player/{self.id}/now/{key}": key for key in passing_fields(player)}

    def defaults(self) -> Values:
        amounts = passing_fields(self.player)
        values = super().defaults() | {field: [str(amounts[key])] for field, key in self.passing.items()}
        if self.conditions:
            values[self.conditions_field] = [", ".join(conditions_listed(self.player, self.conditions))]
        return values

    def read(self, answers: Answers) -> PlayersOutcome:
        outcome = super().read(answers)
        for field, key in self.passing.items():
            if answers.is_changed(field):
                most = whole(self.player.schema.definitions[key].highest) or limits.TRACK
                outcome.fields[key] = answers.number(field, 0, most) or 0
        if self.conditions and answers.is_changed(self.conditions_field):
            outcome.conditions = split_list(answers.text(self.conditions_field))
        if (way := answers.raw(self.level_field)) in (option.value for option in self.ways):
            outcome.level_in = way.removeprefix("in ")
        return outcome


class AfterTheNight(CampaignForm):
    page, command = "after", "played"

    def __init__(self, editor: Editor, path: Path | None) -> None:
        super().__init__(editor, path)
        if not path:
            raise refusal(say("desk.needs_a_night"))
        self.tonight = open_night(self.campaign, path)
        night = self.tonight.night
        self.game, self.name = night.screen.game, night.screen.name
        self.stages, self.share = stages_in(night), 0
        self.finds = {f"find/{key}": find for key, find in finds_in(night).items()}
        self.players = {file: PlayerFields(file, player) for file, player in self.tonight.players.items()}
        self.takes_finds = bool(self.players) and GEAR in self.game.lists
        self.files += [*self.players, *(fight.encounter.where.source.path for fight in night.fights)]
        self.files += [rolled.scene.where.source.path for rolled in night.scenes]
        self.files += [self.campaign.file] if self.campaign.file else []
        for fields in self.players.values():
            self.defaults |= fields.defaults()
        experience = self.game.between_nights.experience
        self.experience_name = self.game.label_of(experience.field) if experience else ""
        # A table that writes down no experience gains its levels some other way.
        is_counted = experience and any(experience.field in player.entered for player in self.tonight.players.values())
        self.shares_fights = bool(is_counted and experience and experience.worth)

    def places(self) -> list[tuple[str, list[Option]]]:
        by_place = stages_by_place(self.tonight.night)
        return [(name, [Option(stage.id, stage.name) for stage in stages]) for name, stages in by_place]

    def rests(self) -> list[Option]:
        rests = [Option(rest.id, rest.label) for rest in self.game.between_nights.rests]
        return [Option("", say("slip.no_rest")), *rests] if rests else []

    def find_names(self) -> dict[str, str]:
        return {field: find_name(find) for field, find in self.finds.items()}

    def takers(self) -> list[Option]:
        players = (Option(fields.id, fields.player.name) for fields in self.players.values())
        return [Option("", say("desk.nobody")), *players, Option(_EVERYONE, say("desk.shared_out"))]

    def known_conditions(self) -> list[str]:
        lists = (each for each in self.game.lists.values() if each.temporary)
        return [name for each in lists for name in self.campaign.library(self.game).names(each)]

    def apply(self, answers: Answers) -> list[str]:
        cleared = [stage for stage in self.stages if stage.id in answers.every(CLEARED)]
        players = {path: fields.read(answers) for path, fields in self.players.items()}
        self._hand_out_finds(answers, players)
        rest = next((rest for rest in self.game.between_nights.rests if rest.id == answers.raw(REST)), None)
        outcome = Outcome(cleared, self._experience(answers, cleared), rest, players)
        return [] if answers.errors else carry_over(self.tonight, outcome, self.editor)

    def _experience(self, answers: Answers, cleared: list[Stage]) -> int:
        typed = answers.number(EXPERIENCE, 0, limits.NUMBER)
        try:
            self.share = share_of(cleared, self.tonight) if self.shares_fights else 0
        except BadValue:
            if not answers.text(EXPERIENCE):
                answers.errors[EXPERIENCE] = say("desk.no_share")
        return self.share if typed is None else typed

    def _hand_out_finds(self, answers: Answers, players: dict[Path, PlayersOutcome]) -> None:
        found = [(field, as_taken(find, self.game)) for field, find in self.finds.items()]
        others = split_list(answers.text(OTHER_FIND), ",;")
        found += [(f"{OTHER_FIND}/taker", in_words_and_number(other)) for other in others]
        if others and not answers.raw(f"{OTHER_FIND}/taker"):
            answers.errors[OTHER_FIND] = say("desk.needs_a_taker")
        for field, taken in found if self.takes_finds else ():
            takers = [path for path, fields in self.players.items() if answers.raw(field) in (fields.id, _EVERYONE)]
            shares: list[Taken] = shared_out(taken, len(takers)) if takers else []
            for path, share in zip(takers, shares, strict=True):
                players[path].finds += [share] if share.number else []

    def to_check(self) -> list[Path]:
        return list(self.players)

    def field_of(self, problem: Problem) -> str:
        fields = self.players.get(problem.where.source.path) if problem.where else None
        return f"player/{fields.id}" if fields else ""
