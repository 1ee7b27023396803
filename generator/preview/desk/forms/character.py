"""A character, with a field for each key that its game has."""

from pathlib import Path
from typing import Any

from generator.commands.editor import Editor
from generator.commands.nights import files_of, party_on, set_party
from generator.commands.played.player_file import PlayerFile
from generator.commands.played.tonight import player_in
from generator.core.problems import Problem, Problems, refusal
from generator.editing.entries import entries_in
from generator.editing.plain import Plain, as_plain
from generator.formula.figure import Missing
from generator.formula.values import shown
from generator.load.encounters.roster import usual_party
from generator.load.keys.characters import CharacterKeys
from generator.load.nights.calendar import calendar_of
from generator.load.yaml.form import members
from generator.load.yaml.nodes import Mapping
from generator.model.character import Character
from generator.play.between_nights.standing import DAMAGE
from generator.play.figures.character import at_rest
from generator.preview.desk.forms.answers import Answers
from generator.preview.desk.forms.fields import Field, as_text, as_value, field_for
from generator.preview.desk.forms.form import CampaignForm
from generator.preview.desk.forms.item_rows import ItemRows
from generator.preview.desk.forms.standing import StandingFields
from generator.rules.definitions import Definition, is_meant_for
from generator.text.names import fold
from generator.text.words import say

JOINS = "joins"
_STATS = CharacterKeys.stats.name
_OF_ANY_GAME = (CharacterKeys.name, CharacterKeys.player, CharacterKeys.notes, CharacterKeys.secret)


class CharacterForm(CampaignForm):
    page = "character"

    def __init__(self, editor: Editor, path: Path | None) -> None:
        super().__init__(editor, path)
        campaign, self.is_new = self.campaign, path is None
        if path and path not in campaign.index.files_of(("character",)):
            raise refusal(say("desk.needs_a_character"))
        self.player = player_in(campaign, path) if path else at_rest(self._nobody(), Problems())
        self.game = game = self.player.game
        file = PlayerFile(editor, path, self.player) if path else None
        self.standing = StandingFields(self.player, "now") if path else None
        self.stats = {f"stat/{stat.id}": stat for stat in self.player.stats}
        self.definitions = {
            f"field/{each.id}": each for each in game.schema.definitions.values() if self._is_asked(each)
        }
        self.own_keys = [key.name for key in _OF_ANY_GAME if fold(key.name) not in game.character_keys]
        library = campaign.library(game, self.player.character.settings)
        self.lists = [
            ItemRows(each, library, file.entries(each) if file else []) for each in game.written_lists.values()
        ]
        self._known = {each.named_by: library.names(each) for each in game.lists.values() if each.named_by}
        self.next_night = None if path else next((each for each in calendar_of(campaign) if not each.is_played), None)
        self.files += [each for each in (campaign.file, self.next_night and self.next_night.path) if each]
        self.defaults = self._as_the_file_has_it(path) if path else {JOINS: ["yes"]}

    def _nobody(self) -> Character:
        game = self.game
        return Character(
            "", "character", "", game.schema.definitions["square"].where, game, self.campaign.settings(game)
        )

    def _is_asked(self, definition: Definition) -> bool:
        key = fold(definition.id)
        is_shown = is_meant_for(definition.only, is_a_foe=False) and not definition.hidden
        is_a_field = definition.enterable and not definition.is_a_stat and key != DAMAGE
        return is_a_field and (is_shown or key in self.player.entered)

    def _as_the_file_has_it(self, path: Path) -> dict[str, list[str]]:
        file, values = self.editor.file(path), dict[str, list[str]]()
        for key in self.own_keys:
            values[key] = [as_text(as_plain(node), is_long=True) if (node := file.node_of(key)) else ""]
        for name, definition in self.definitions.items():
            node = file.node_of(definition.id, *definition.aliases)
            values[name] = [as_text(as_plain(node), definition.type == "prose") if node else ""]
        typed = self._typed_stats(path)
        values |= {name: [as_text(typed.get(_key_of(stat, typed)))] for name, stat in self.stats.items()}
        for rows in self.lists:
            values |= rows.defaults()
        return values | (self.standing.defaults() if self.standing else {})

    def _typed_stats(self, path: Path) -> Plain:
        groups = members(self.editor.file(path).node_of(_STATS))
        return {key: value for group in groups if isinstance(group, Mapping) for key, value in as_plain(group).items()}

    def stat_fields(self) -> list[Field]:
        return [self._field(name, stat) for name, stat in self.stats.items()]

    def fields(self, in_view: bool) -> list[Field]:
        """In view are those that the file has, and those that the game asks for first, or cannot do without."""
        return [self._field(name, each) for name, each in self.definitions.items() if self._is_in_view(each) == in_view]

    def _is_in_view(self, definition: Definition) -> bool:
        key, asks = fold(definition.id), {fold(name) for name, _ in self.game.creation.asks}
        experience = self.game.between_nights.experience
        if key in self.player.entered or key in asks or (experience and key == experience.field):
            return True
        return not asks and not definition.formula

    def lists_shown(self, in_view: bool) -> list[ItemRows]:
        return [rows for rows in self.lists if rows.is_in_view == in_view]

    def _field(self, name: str, definition: Definition) -> Field:
        key, field = fold(definition.id), field_for(definition, name, self.game)
        value = self.player.get(key).value
        otherwise = "" if self.is_new or key in self.player.entered or isinstance(value, Missing) else shown(value)
        example = dict(self.game.creation.asks).get(definition.id)
        advice = field.help or (say("desk.such_as", example=example) if example else "")
        return field._replace(choices=field.choices or self._known.get(key, ()), help=advice, otherwise=otherwise)

    def apply(self, answers: Answers) -> list[str]:
        if self.is_new:
            self.start_file("character", answers)
        now = self.standing.read(answers) if self.standing else None
        if answers.errors or not self.path:
            return []
        file = PlayerFile(self.editor, self.path, self.player)
        self.editor.update(
            self.path, {key: answers.text(key) or None for key in self.own_keys if answers.is_changed(key)}
        )
        for name, definition in self.definitions.items():
            if answers.is_changed(name):
                file.set_field(fold(definition.id), as_value(answers.text(name), definition))
        self._set_stats(self.path, answers)
        for rows in self.lists:
            rows.apply(answers, file)
        if now:
            file.mark(now.marked)
        if now and now.damage is not None:
            file.set_field(DAMAGE, now.damage)
        return self._join_the_party(self.path) if self.is_new and answers.raw(JOINS) else []

    def _set_stats(self, path: Path, answers: Answers) -> None:
        typed: dict[str, Any] = self._typed_stats(path)
        changed = {name: stat for name, stat in self.stats.items() if answers.is_changed(name)}
        typed |= {_key_of(stat, typed): as_value(answers.text(name), stat) for name, stat in changed.items()}
        if changed:
            self.editor.update(
                path, {_STATS: {key: value for key, value in typed.items() if value is not None} or None}
            )

    def _join_the_party(self, path: Path) -> list[str]:
        campaign, night = self.campaign, self.next_night
        usual = [entry.character for entry in usual_party(campaign, campaign.library(self.game)) if entry.character]
        if campaign.file and usual:
            set_party(self.editor, campaign.file, [*files_of(usual, campaign), path], campaign)
        if not night:
            return []
        set_party(self.editor, night.path, [*files_of(party_on(night.path, campaign), campaign), path], campaign)
        return [say("desk.added_to", night=night.name)]

    def to_check(self) -> list[Path]:
        joins = self.next_night and self.next_night.path in self.editor.change.unsaved
        return [*super().to_check(), *([self.next_night.path] if joins and self.next_night else ())]

    def field_of(self, problem: Problem) -> str:
        """That of the last key or entry to begin at or before it."""
        where = problem.where
        if not (where and self.path and where.source.path == self.path):
            return ""
        file, starts = self.editor.file(self.path), []
        spellings = {fold(each): name for name, d in self.definitions.items() for each in (d.id, *d.aliases)}
        for key, (name, _) in file.node.pairs.items():
            starts.append((name.where, spellings.get(key, key if key in self.own_keys else "")))
        for group in members(file.node_of(_STATS)):
            for name, _ in group.pairs.values() if isinstance(group, Mapping) else ():
                fields = (field for field, stat in self.stats.items() if _key_of(stat, {name.text: ""}) == name.text)
                starts.append((name.where, next(fields, "")))
        for rows in self.lists:
            entries = entries_in(file.node_of(*self.game.spellings_of(rows.item_list)))
            starts += [
                (entry.where, row) for entry, row in zip(entries, rows.rows_written, strict=False) if entry.where
            ]
        before = [
            (start.line, start.column, name)
            for start, name in starts
            if (start.line, start.column) <= (where.line, where.column)
        ]
        return max(before)[2] if before else ""


def _key_of(stat: Definition, typed: Plain) -> str:
    """As the file writes it, if it has it."""
    spellings = set(map(fold, (stat.id, stat.label, *stat.aliases)))
    return next((key for key in typed if fold(key) in spellings), stat.id)
