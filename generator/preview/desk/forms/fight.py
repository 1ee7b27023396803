"""A new fight: creatures from the bestiary, how many of each, and how hard that is."""

from fractions import Fraction
from itertools import count
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from generator.commands.editor import Editor
from generator.commands.nights import files_of, party_on, programme_of, set_programme
from generator.core import limits
from generator.document.spans import words_of
from generator.editing.entries import Entry
from generator.load.encounters.roster import usual_party
from generator.load.keys.encounters import EncounterKeys
from generator.load.nights.calendar import calendar_of
from generator.load.yaml.files import file_id
from generator.model.bestiary import ANYWHERE
from generator.model.character import Character
from generator.model.followers import players_among
from generator.pages.figures.phrases import Context
from generator.preview.desk.forms.answers import Answers
from generator.preview.desk.forms.creatures import Wanted, creatures_of
from generator.preview.desk.forms.form import NAME, CampaignForm, Option
from generator.preview.desk.forms.outlook import Outlook, outlook_of
from generator.text.names import slug
from generator.text.words import listing, say

WORDS, HABITAT, LOWEST, HIGHEST, NIGHT = "words", "habitat", "lowest", "highest", "night"
_COUNT, _ONE_MORE, _ONE_FEWER = "count/", "one_more", "one_fewer"
_TEXTS = (EncounterKeys.read_aloud, EncounterKeys.tactics)
_MOST_FOUND = 8


class Row(NamedTuple):
    use: str
    name: str
    summary: str
    icon: Markup


class FightForm(CampaignForm):
    page = "fight"

    def __init__(self, editor: Editor, path: Path | None) -> None:
        super().__init__(editor, None)
        self.creatures = creatures_of(self.campaign.bestiary(self.campaign.library(self.game)))
        self.nights = {night.file: night for night in calendar_of(self.campaign) if not night.is_played}
        self.files = [night.path for night in self.nights.values()]
        chosen = next((file for file, night in self.nights.items() if night.path == path), None)
        self.defaults[NIGHT] = [chosen or next(iter(self.nights), "")]
        self.rank_name = self.game.label_of(self.game.difficulty.rank) if self.game.difficulty else ""
        self._night: Path | None = None

    def night_options(self) -> list[Option]:
        return [*(Option(file, night.name) for file, night in self.nights.items()), Option("", say("desk.no_night"))]

    def habitats(self) -> list[Option]:
        words = sorted({word.lower() for each in self.creatures.values() for word in each.habitat} - {ANYWHERE})
        return [Option("", say("desk.anywhere")), *(Option(word, word.capitalize()) for word in words)] if words else []

    def ranks(self) -> list[Option]:
        ranks = dict(sorted({each.rank for each in self.creatures.values() if each.rank}))
        return (
            [Option("", say("desk.any")), *(Option(str(rank), label) for rank, label in ranks.items())] if ranks else []
        )

    def counts(self, answers: Answers) -> dict[str, int]:
        """One that cannot be read keeps its row, with none in it."""
        uses = (name.removeprefix(_COUNT) for name in answers.names() if name.startswith(_COUNT))
        typed = [use for use in uses if use in self.creatures and answers.text(_COUNT + use) not in ("", "0")]
        return {use: answers.number(_COUNT + use, 0, limits.COUNT) or 0 for use in typed}

    def chosen(self, answers: Answers) -> list[Row]:
        return [self._row(use) for use in self.counts(answers)]

    def found(self, answers: Answers) -> tuple[list[Row], int]:
        """The first few, and how many more there are."""
        ranks = {option.value: Fraction(option.value) for option in self.ranks() if option.value}
        wanted = Wanted(
            words=answers.text(WORDS).split(),
            habitat=answers.text(HABITAT),
            lowest=ranks.get(answers.raw(LOWEST)),
            highest=ranks.get(answers.raw(HIGHEST)),
        )
        counts = self.counts(answers)
        uses = [use for use, each in self.creatures.items() if use not in counts and wanted.takes(each)]
        return list(map(self._row, uses[:_MOST_FOUND])), max(0, len(uses) - _MOST_FOUND)

    def _row(self, use: str) -> Row:
        figures = self.creatures[use].figures
        summary = words_of(Context(figures).fill(self.game.layout.subtitle))
        return Row(use, figures.name, summary, self.icon(figures, is_a_player=False))

    def _party(self, answers: Answers) -> tuple[Character, ...]:
        night, campaign = self.nights.get(answers.raw(NIGHT)), self.campaign
        usual = (entry.character for entry in usual_party(campaign, campaign.library(self.game)))
        everyone = (campaign.character(path) for path in campaign.index.files_of(("character",)))
        party = (party_on(night.path, campaign) if night else ()) or tuple(filter(None, usual))
        return party or players_among([each for each in everyone if each and each.game == self.game])

    def outlook(self, answers: Answers) -> Outlook:
        foes = [(self.creatures[use].figures.character, heads) for use, heads in self.counts(answers).items()]
        return outlook_of(self._party(answers), foes, self.game, self.campaign.settings(self.game))

    def apply(self, answers: Answers) -> list[str]:
        for button, step in ((_ONE_MORE, 1), (_ONE_FEWER, -1)):
            if (use := answers.raw(button)) in self.creatures:
                answers.put(_COUNT + use, str(min(limits.COUNT, max(0, self.counts(answers).get(use, 0) + step))))
        counts = {use: heads for use, heads in self.counts(answers).items() if heads}
        if not counts:
            answers.errors[WORDS] = say("desk.needs_a_foe")
        if answers.errors:
            return []
        self._start(answers, counts)
        if not self.path:
            return []
        party = [file_id(path) for path in files_of(self._party(answers), self.campaign)]
        fields = {
            EncounterKeys.party.name: None if self.campaign.usual_party(self.game) else party or None,
            EncounterKeys.foes.name: [{"use": use, "count": heads} for use, heads in counts.items()],
        }
        self.editor.update(self.path, fields | {key.name: answers.text(key.name) or None for key in _TEXTS})
        if not (night := self.nights.get(answers.raw(NIGHT))):
            return []
        self._night = night.path
        set_programme(self.editor, night.path, [*programme_of(self.editor, night.path), Entry(file_id(self.path))])
        return [say("desk.added_to", night=night.name)]

    def _start(self, answers: Answers, counts: dict[str, int]) -> None:
        """With no name typed, it is called after its foes."""
        if answers.text(NAME):
            self.start_file("encounter", answers)
            return
        name = listing([self.creatures[use].figures.name for use in list(counts)[:2]])
        names = (f"{name} {number}" if number > 1 else name for number in count(1))
        self.start_file("encounter", answers, next(each for each in names if not self.campaign.knows(slug(each))))

    def to_check(self) -> list[Path]:
        return [path for path in (self.path, self._night) if path]
