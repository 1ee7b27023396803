"""What every form has."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import ClassVar, NamedTuple

from markupsafe import Markup

from generator.commands.editor import Editor
from generator.commands.new.new import free_path, head_of
from generator.core.problems import BadValue, Problem, Refused, refusal
from generator.document.documents import look_of
from generator.document.spans import Icon
from generator.layout.drawing.icons import icon_among_words
from generator.load.campaign.campaign import Campaign
from generator.load.yaml.scalars import parse_name
from generator.pages.wording.icons import icon_of
from generator.play.figures.character import CharacterFigures
from generator.preview.desk.forms.answers import Answers, Values
from generator.render.html.markup import svg
from generator.rules.game import Game
from generator.text.words import say

NAME = "name"
_ICON_SIDE = 8.0


class Option(NamedTuple):
    value: str
    label: str


class DeskForm(ABC):
    """It is made afresh from the files for each request. Making it may raise Refused."""

    page: ClassVar[str]
    command: ClassVar[str] = "serve"  # what `gmfolio undo` calls its saves

    def __init__(self, editor: Editor, path: Path | None) -> None:
        """`path` is the file that it is about, unless that is to be a new one."""
        self.editor, self.path = editor, path
        self.defaults: Values = {}
        self.files: list[Path] = [path] if path else []  # all that it may change

    @abstractmethod
    def apply(self, answers: Answers) -> list[str]:
        """Makes its edits, unless it finds errors in the answers. Returns what to tell the GM."""

    def to_check(self) -> list[Path]:
        """The files in which a new mistake stops the save."""
        return [self.path] if self.path else []

    def field_of(self, problem: Problem) -> str:
        """The one to explain it beside. Empty for the whole form."""
        return ""


class CampaignForm(DeskForm):
    """One that needs the campaign's game."""

    def __init__(self, editor: Editor, path: Path | None) -> None:
        super().__init__(editor, path)
        self.campaign: Campaign = editor.campaign()
        self.campaign.problems.refuse_if_any()
        if not self.campaign.game:
            raise refusal(say("desk.needs_a_campaign"))
        self.game: Game = self.campaign.game

    def start_file(self, kind: str, answers: Answers, otherwise: str = "") -> None:
        """A new one, which is called after the form's name."""
        name = answers.text(NAME) or otherwise
        try:
            if not name:
                raise refusal(say("desk.needs_a_name"))
            path = free_path(kind, parse_name(name), self.campaign)
            if self.editor.change.read(path) is not None:
                raise refusal(say("desk.name_is_taken"))
        except BadValue as error:
            answers.errors[NAME] = str(error)
        except Refused as refused:
            answers.errors[NAME] = refused.problems[0].message
        else:
            self.editor.change.write(path, head_of(kind, name, self.campaign, self.game).encode())
            self.path = path

    def icon(self, figures: CharacterFigures, is_a_player: bool) -> Markup:
        icon = Icon(icon_of(figures, is_a_player), team=0 if is_a_player else 1)
        return svg(icon_among_words(icon, _ICON_SIDE, look_of(self.game, self.campaign.settings(self.game))), "")
