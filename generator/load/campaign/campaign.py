"""A campaign: its settings, games, and characters by name."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.core import limits
from generator.core.digests import digest
from generator.core.problems import Location, Named
from generator.load.campaign.adventure_texts import AdventureTexts
from generator.load.campaign.bestiary import CampaignBestiary, book_creature
from generator.load.campaign.index import FileIndex
from generator.load.campaign.passages import read_passages
from generator.load.campaign.references import reference_in
from generator.load.campaign.settings import read_house_rules, read_settings
from generator.load.characters.books import BESTIARY, BookEntry, Books
from generator.load.characters.character import read_character, with_notes_on_the_sheet
from generator.load.characters.library import Library
from generator.load.game.assemble import LoadedGame
from generator.load.game.cache import assembled_game
from generator.load.game.sources import GameFiles, GameFinder
from generator.load.keys.characters import CharacterKeys
from generator.load.keys.files import FileKeys
from generator.load.keys.key import keys_of, pass_over
from generator.load.keys.nights import CampaignKeys, ScreenKeys
from generator.load.pictures.pictures import Pictures
from generator.load.themes.finding import Themes
from generator.load.yaml.files import CAMPAIGN_FILES, Folder, child_named, file_id
from generator.load.yaml.form import Form, members
from generator.load.yaml.nodes import Node, Scalar, is_empty
from generator.load.yaml.parsing import read_quietly, read_yaml
from generator.model.adventure import Adventure
from generator.model.character import Character, Item
from generator.model.encounter import Encounter
from generator.model.scene import Scene
from generator.model.session import Screen
from generator.model.settings import Settings
from generator.rules.game import Game
from generator.rules.sections import GlossarySection, Section, nested_sections
from generator.text.names import fold, label_for, nearest, slug, unknown

CHARACTER_KINDS = ("character", "foe")
LoadedGames = Mapping[GameFiles, LoadedGame | None]


class Campaign:
    """Each file is read once, when it is first needed. A folder of loose files is a campaign with no campaign.yaml."""

    def __init__(
        self, folder: Folder, forced: Mapping[str, Any] | None = None, games: LoadedGames | None = None
    ) -> None:
        """`games` are those that another reading of the same folder has put together already."""
        self.folder, self.root, self.problems = folder, folder.root, folder.problems
        self.themes = Themes(self.folder)
        self.forced = dict(forced or {})
        if ScreenKeys.theme.name in self.forced:
            self.forced[ScreenKeys.theme.name] = self.themes.named(self.forced[ScreenKeys.theme.name], None)
        self.pictures = Pictures(self.folder)
        self.game_finder = GameFinder(self.folder)
        self.file = child_named(self.root, *CAMPAIGN_FILES)
        self.index = FileIndex(folder, self.themes, bool(self.file), self.games_keys)
        self.loaded_games = dict(games or {})
        self._libraries: dict[tuple[Game, Books], Library] = {}
        self.book_creatures: dict[tuple[Game, BookEntry], Character | None] = {}
        self._characters: dict[tuple[Path, Game | None], Character | None] = {}
        self.everyone: dict[Location, Character] = {}  # read so far, in files of their own or written in place
        self.encounters: dict[Path, Encounter] = {}
        self.scenes: dict[Path, Scene] = {}
        self.adventures: dict[Path, Adventure] = {}
        self.adventure_texts = AdventureTexts(self)
        self._using: list[Path] = []
        self.game: Game | None = None
        self.screen: Screen | None = None  # with the campaign's name, settings and panels, but nobody on it
        self.tables: Node | None = None  # for the screen. They may name foes, so they are read later
        self._party: Node | None = None
        self.cleared: list[Named] = []  # parts of adventures
        self.name = ""
        self._states_theme = False
        self.broken = bool(self.file) and not self._read_own_file()

    def _read_own_file(self) -> bool:
        node = self.node(self.file) if self.file else None
        if node is None or not (form := Form(node, self.problems, "campaign.yaml")).current_format():
            return False
        self.name = ScreenKeys.name.read(form, label_for(self.root.name))
        if not FileKeys.game.is_in(form):
            form.require(FileKeys.game.name, self.game_finder.games[0].id)
        self.game = self.game_of(form) if not form.failed else None
        if not self.game:
            return False
        pass_over(form, *keys_of(FileKeys))
        settings = self.read_settings(form, self.game)
        self._states_theme = ScreenKeys.theme.is_in(form) or ScreenKeys.theme.name in self.forced
        self.screen = Screen(
            name=self.name,
            where=form.where,
            game=self.game,
            settings=settings,
            panels=read_passages(form, ScreenKeys.panels, self.pictures),
            notes=ScreenKeys.notes.read(form, ""),
            secret=ScreenKeys.secret.read(form, ""),
            campaign=self.name,
        )
        self.tables = ScreenKeys.tables.node(form)
        self._party = CampaignKeys.party.node(form)
        self.cleared = [Named(reference_in(each), each.where) for each in members(CampaignKeys.cleared.node(form))]
        form.finish()
        return True

    def usual_party(self, game: Game | None) -> Node | None:
        """It is read with each file that lacks a party, under that file's house rules."""
        return self._party if game == self.game and not is_empty(self._party) else None

    def node(self, path: Path) -> Node | None:
        return read_yaml(self.folder, path)

    def load_game(self, name: str, where: Location | None) -> LoadedGame | None:
        if not (files := self.game_finder.find(name, where)):
            return None
        if files not in self.loaded_games:
            self.loaded_games[files] = assembled_game(files, self.game_finder)
        if not self.loaded_games[files]:
            self.problems.fail_quietly()
        return self.loaded_games[files]

    def loaded_game_of(self, game: Game) -> LoadedGame:
        return next(loaded for loaded in self.loaded_games.values() if loaded and loaded.game == game)

    def game_of(self, form: Form, fallback: Game | None = None) -> Game | None:
        """The game that a file names, else the campaign's, else `fallback`."""
        node, name = FileKeys.game.node(form), FileKeys.game.read(form, "")
        if node and name:
            loaded = self.load_game(name, node.where)
            return loaded.game if loaded else None
        if not (self.game or fallback or form.failed):
            games = ", ".join(dict.fromkeys(game.id for game in self.game_finder.games))
            message = "there is no campaign.yaml above this file, so it must name its game"
            self.problems.error(form.where, f'{message}; add "game:" with one of {games}')
        return self.game or fallback

    def open_file(
        self, path: Path, what: str, kinds: tuple[str, ...], fallback: Game | None = None
    ) -> tuple[Form, Game] | None:
        """The keys and the game of an encounter, scene or session. No other file of these `kinds` may have its id."""
        if (node := self.node(path)) is None:
            return None
        form = Form(node, self.problems, what)
        self.index.check_own_id(path, kinds)
        if not (game := self.game_of(form, fallback)):
            return None
        pass_over(form, *keys_of(FileKeys))
        return form, game

    def read_settings(self, form: Form, game: Game, base: Settings | None = None) -> Settings:
        """A file's own, over `base` or else the campaign's."""
        return read_settings(form, game, base or self.settings(game), self.themes, self.forced)

    def library(self, game: Game, settings: Settings | None = None) -> Library:
        """With the books that a file's house rules call for, or else the campaign's."""
        return self.library_with(game, Books.of(game, (settings or self.settings(game)).house_rules))

    def library_with(self, game: Game, books: Books) -> Library:
        def is_for_game(form: Form) -> bool:
            return self.game_of(form, game) == game

        if (game, books) not in self._libraries:
            self._libraries[game, books] = Library(self.loaded_game_of(game), self.folder, books, is_for_game)
        return self._libraries[game, books]

    def bestiary(self, library: Library) -> CampaignBestiary:
        game = library.game
        paths = [path for path in self.index.files if self.index.kind_of(path) == "foe"]
        own = tuple(foe for path in paths if (foe := self.character(path, game)) and foe.game == game)
        read_with = digest(repr((library.books, self.settings(game))), *library.own_lines)
        return CampaignBestiary(own, read_with, library, self)

    def glossaries(self, game: Game, sections: Iterable[Section]) -> dict[str, tuple[Item, ...]]:
        """The library entries that these sections may explain."""
        list_ids = [each.list_id for each in nested_sections(sections) if isinstance(each, GlossarySection)]
        return {list_id: self.library(game).every(game.lists[list_id]) for list_id in list_ids}

    def settings(self, game: Game) -> Settings:
        """The defaults for a file. The campaign's house rules hold only for its own game."""
        if not self.screen:
            return replace(Settings(self.themes.of_game(game)), **self.forced)
        settings = self.screen.settings
        if game == self.game:
            return settings
        theme = settings.theme if self._states_theme else self.themes.of_game(game)
        return replace(settings, house_rules={}, cards=None, theme=theme)

    def check_as_a_whole(self) -> None:
        """What went wrong in finding `files`, or in a theme that none uses, matters only to a whole build."""
        self.problems.add(*self.index.search[1])
        for entry in self.cleared:
            name, _, heading = entry.text.partition("#")
            if not (heading and self.index.adventure_called(name.strip())):
                advice = "name an adventure and its heading, as in mill#The Loft. A room or a fight says cleared: yes"
                self.problems.warn(entry.where, f"this clears nothing; {advice}")
        for theme in () if self.broken else self.index.theme_files:
            self.themes.at(theme)

    def games_keys(self, path: Path) -> frozenset[str]:
        """Those that the file's game gives its characters, which win over gmfolio's own."""
        node, name = read_quietly(self.folder, path), self.index.peek(path, FileKeys.game)
        loaded = self.load_game(name, node.where) if node and name else None
        game = loaded.game if loaded else self.game
        return game.character_keys if game else frozenset()

    def knows(self, identifier: str) -> bool:
        return fold(identifier) in self.index.by_id

    def has_character(self, name: str) -> bool:
        """In a file of its own, other than the one that is being read."""
        others = (path for path in self.index.by_id.get(fold(name), ()) if path not in self._using[-1:])
        return any(self.index.may_be(path, CHARACTER_KINDS) for path in others) or bool(
            self.named(name, CHARACTER_KINDS)
        )

    def can_use(self, name: str, library: Library) -> bool:
        is_in_a_file = self.has_character(name) or library.books.find(BESTIARY, name) is not None
        return is_in_a_file or bool(self.adventure_texts.called(name, library))

    def file_of_creature(self, name: str, library: Library) -> Node | None:
        by_id = (
            path for path in self.index.by_id.get(fold(slug(name)), ()) if self.index.may_be(path, CHARACTER_KINDS)
        )
        entry = library.books.find(BESTIARY, name)
        path = next(iter((*by_id, *self.named(name, CHARACTER_KINDS))), entry.path if entry else None)
        return self.node(path) if path else None

    def named(self, name: str, kinds: tuple[str, ...]) -> list[Path]:
        others = (path for path in self.index.files if path not in self._using and self.index.may_be(path, kinds))
        return [path for path in others if fold(self.index.peek(path, CharacterKeys.name)) == fold(name)]

    def find(self, name: Scalar, kinds: tuple[str, ...], what: str, others: Iterable[str] = ()) -> Path | None:
        """The file with this id, or else with this name. `others` are further names that may have been meant."""
        wanted = fold(name.text.removesuffix(".yaml").removesuffix(".yml"))
        if by_id := [path for path in self.index.by_id.get(wanted, ()) if self.index.may_be(path, kinds)]:
            return by_id[0]
        by_name = self.named(name.text, kinds)
        if len(by_name) == 1:
            return by_name[0]
        if by_name:
            ids = ", ".join(map(file_id, by_name))
            self.problems.error(name.where, f'several files are named "{name.text}"; use one of their ids: {ids}')
        else:
            known = list(map(file_id, self.index.files_of(kinds)))
            known += filter(None, [nearest(name.text, others)])
            self.problems.error(name.where, unknown(what, name.text, known, "add a file for it if it is new"))
        return None

    def used(self, name: Scalar, library: Library | None) -> Character | None:
        """The character that a `use` names: the campaign's own, or else a book's, or else an adventure's."""
        in_book = None
        if library and not self.has_character(name.text):
            in_book = library.books.find(BESTIARY, name.text)
            if not in_book and (in_an_adventure := self.adventure_texts.used(name, library)):
                return in_an_adventure
        if library and in_book and not self.has_character(in_book.name):
            return book_creature(in_book, library, self)
        name = replace(name, text=in_book.name) if in_book else name
        path = self.find(name, CHARACTER_KINDS, "character or foe", self._names_with_no_file(library))
        return self._used_file(path, name, library.game if library else None)

    def _names_with_no_file(self, library: Library | None) -> Iterator[str]:
        """They are looked up only once a name has turned out to be wrong."""
        if library:
            yield from library.books.names(BESTIARY)
            yield from (creature.name for creature in self.adventure_texts.creatures(library))

    def _used_file(self, path: Path | None, name: Scalar, game: Game | None) -> Character | None:
        if path and (path in self._using or len(self._using) > limits.USE_DEPTH):
            loop = self._using[self._using.index(path) :] if path in self._using else self._using
            chain = " → ".join(map(file_id, (*loop, path)))
            most = "" if path in self._using else f"or is over the limit of {limits.USE_DEPTH} steps "
            self.problems.error(name.where, f"use goes round in a loop {most}({chain}); remove one use")
            return None
        character = self.character(path, game) if path else None
        if character and game and character.game != game:
            self.problems.error(name.where, f'"{name.text}" is for {character.game.name}, not {game.name}; use another')
            return None
        return character

    def character(self, path: Path, fallback: Game | None = None) -> Character | None:
        key = path, None if self.game else fallback
        if key not in self._characters:
            self._using.append(path)
            self._characters[key] = self._read_character(path, fallback)
            self._using.pop()
        if self._characters[key] is None:
            self.problems.fail_quietly()
        return self._characters[key]

    def unsaved_character(self, path: Path, node: Node) -> Character | None:
        """What a file would hold if it were written with this text."""
        self.folder.nodes[path] = node
        self._characters.pop((path, None), None)
        return self.character(path)

    def _library_of_file(self, form: Form, game: Game) -> Library:
        form.games_keys = game.character_keys
        house_rules = {**self.settings(game).house_rules, **read_house_rules(form, game)}
        return self.library_with(game, Books.of(game, house_rules))

    def _read_character(self, path: Path, fallback: Game | None) -> Character | None:
        kind, node = self.index.kind_of(path), self.node(path)
        if not kind or not node:
            return None
        form = Form(node, self.problems, "a character")
        self.index.check_own_id(path, CHARACTER_KINDS)
        pass_over(form, *keys_of(FileKeys))
        use, used_name = CharacterKeys.use.node(form), CharacterKeys.use.read(form, "")
        names_its_game = FileKeys.game.is_in(form)
        stated = self.game_of(form, fallback) if names_its_game or self.game or fallback or not used_name else None
        library = self._library_of_file(form, stated) if stated and used_name else None
        base = self.used(Scalar(use.where, used_name), library) if use and used_name else None
        if not (game := stated or (base.game if base and not names_its_game else None)):
            return None
        base = base or Character("", kind, label_for(file_id(path)), form.where, game, self.settings(game))
        form.games_keys = game.character_keys
        own_rules = {**base.own_rules, **read_house_rules(form, game)}
        settings = self.read_settings(form, game)
        settings = replace(settings, house_rules={**settings.house_rules, **own_rules})
        base = replace(base, id=file_id(path), kind=kind, where=form.where, settings=settings, own_rules=own_rules)
        character = read_character(form, base, self.library(game, settings), self)
        if kind != "foe":
            character = with_notes_on_the_sheet(character, form)
        return None if form.failed else character
