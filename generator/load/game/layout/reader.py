"""Reading a game's layout, and completing it so that nothing a GM enters goes unprinted."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.core.problems import Location
from generator.load.game.layout.automatic import Automatic, anywhere
from generator.load.game.layout.repeats import Scopes
from generator.load.game.layout.sections import SectionReader
from generator.load.game.naming import Naming, item_scope, path_of
from generator.load.keys.game.layout import DeckCardKeys, EachRoundKeys, LayoutKeys
from generator.load.keys.key import Key, pass_over
from generator.load.yaml.form import Form, members
from generator.load.yaml.nodes import Node, Scalar
from generator.load.yaml.scalars import read_text
from generator.rules.game import Game
from generator.rules.layout import DeckCard, EachRound, Layout, PanelLayout
from generator.rules.phrases import Phrase
from generator.rules.sections import MatchupsSection, Section, TextSection
from generator.text.names import fold, unknown


class LayoutReader:
    def __init__(self, form: Form, game: Game, naming: Naming, layers: Mapping[Path, int]) -> None:
        self.form, self.game, self.layers, self.problems = form, game, layers, form.problems
        shared = {fold(key.text): _raw(node, form) for key, node in LayoutKeys.phrases.form(form).pairs()}
        self.reader = SectionReader(naming, shared, game)
        self.text_on_cards: dict[str, set[str]] = {}
        self.character = [game.scope]
        lists = dict.fromkeys(("party", "foes", "everyone"), game.scope)
        self.screen = [game.scope.having(lists)]
        self.fight = [game.scope.having(lists | dict.fromkeys(("holder", "distance", "mapped", "mapspan")))]

    def read(self) -> Layout:
        form, reader = self.form, self.reader
        subtitle = reader.phrase(LayoutKeys.subtitle.node(form), self.character)
        in_subtitle = set(reader.mentioned)
        item_cards = self._item_cards()
        deck = tuple(map(self._deck_card, members(LayoutKeys.deck.node(form))))
        on_players_cards = self._on_cards(self.game.cards)
        on_foes_cards = self._on_cards(card.list_id for card in deck)
        sheet = self._page(LayoutKeys.sheet, in_subtitle, compact=False, on_cards=on_players_cards)
        foe_sheet = sheet
        if LayoutKeys.foe_sheet.is_in(form):
            foe_sheet = self._page(LayoutKeys.foe_sheet, in_subtitle, compact=False, on_cards=on_players_cards)
        between = [self.game.scope.having({"target": self.game.scope, "distance": None})]
        stat_block = self._page(LayoutKeys.stat_block, in_subtitle, compact=True, on_cards=on_foes_cards)
        layout = Layout(
            subtitle=subtitle,
            blank_subtitle=LayoutKeys.blank_subtitle.read(form, ()),
            sheet=sheet,
            sheet_pages=LayoutKeys.sheet_pages.read(form, 1),
            foe_sheet=foe_sheet,
            stat_block=stat_block,
            in_brief=self._compact(LayoutKeys.in_brief.node(form), self.character) or stat_block,
            card=self._page(LayoutKeys.card, in_subtitle, compact=True),
            roster=self._columns(LayoutKeys.roster)
            if LayoutKeys.roster.is_in(form)
            else self._automatic(compact=True).roster(),
            roster_note=reader.phrase(LayoutKeys.roster_note.node(form), self.character),
            party=self._columns(LayoutKeys.party) or self._automatic(compact=False).at_a_glance(),
            distance=reader.phrase(LayoutKeys.distance.node(form), between),
            distance_note=reader.phrase(LayoutKeys.distance_note.node(form), self.character),
            each_round=tuple(map(self._each_round, members(LayoutKeys.each_round.node(form)))),
            first_turn=self._first_turn(),
            beside_map=self._on_the_fight_sheet(LayoutKeys.beside_map),
            fight=self._on_the_fight_sheet(LayoutKeys.fight),
            brief=self._on_the_fight_sheet(LayoutKeys.brief if LayoutKeys.brief.is_in(form) else LayoutKeys.fight),
            foes_page=self._on_the_fight_sheet(LayoutKeys.foes_page),
            deck=deck,
            item_cards=item_cards,
            screen=tuple(self._panel(title, node) for title, node in LayoutKeys.screen.form(form).pairs()),
            morale=reader.phrase(LayoutKeys.morale.node(form), self.character),
        )
        pass_over(form, LayoutKeys.foe_sheet, LayoutKeys.roster, LayoutKeys.brief)
        form.finish()
        return layout

    def _on_cards(self, list_ids: Iterable[str]) -> set[str]:
        """The text of these lists' items that their own cards carry, so that a page need not."""
        return {path for list_id in list_ids for path in self.text_on_cards.get(list_id, ())}

    def _columns(self, key: Key[Any]) -> tuple[tuple[Phrase, Phrase], ...]:
        return self.reader.columns(key.form(self.form), self.character)

    def _automatic(self, compact: bool) -> Automatic:
        return Automatic(self.game, self.reader, self.form.where, compact)

    def _compact(self, node: Node | None, scopes: Scopes) -> tuple[Section, ...]:
        return self._automatic(compact=True).expand(self.reader.sections(node, scopes))

    def _page(
        self, key: Key[Any], printed_elsewhere: set[str], compact: bool, on_cards: Collection[str] = ()
    ) -> tuple[Section, ...]:
        """A layout, followed by what games that extend it have added, and by any list or text that it leaves out."""
        node = key.node(self.form)
        self.reader.mentioned = set(printed_elsewhere)
        sections = self.reader.sections(node, self.character)
        if compact:
            # The fight sheet's roster carries every track, and each card its health.
            tracks = [track for track in self.game.tracks if key is not LayoutKeys.card or track == self.game.health]
            self.reader.mentioned |= {f"#{fold(track.id)}" for track in tracks}
        automatic = self._automatic(compact)
        own_layer = self.layers[node.where.source.path] if node else 0

        def later(where: Location) -> bool:
            return self.layers[where.source.path] > own_layer

        return (
            *automatic.expand(sections),
            *automatic.values(later),
            *automatic.tracks(later),
            *automatic.lists(later if key is LayoutKeys.card else anywhere),
            *automatic.added_fields(later, on_cards),
            *([] if key is LayoutKeys.card else automatic.item_text(on_cards)),
            *([] if compact else automatic.charts(later)),
        )

    def _on_the_fight_sheet(self, key: Key[Any]) -> tuple[Section, ...]:
        return self._automatic(compact=False).expand(self.reader.sections(key.node(self.form), self.fight))

    def _first_turn(self) -> tuple[MatchupsSection, ...]:
        sections = self._on_the_fight_sheet(LayoutKeys.first_turn)
        matchups = tuple(each for each in sections if isinstance(each, MatchupsSection) and not each.columns)
        if len(matchups) < len(sections) and (node := LayoutKeys.first_turn.node(self.form)):
            self.problems.error(node.where, "first_turn takes only matchups; move any other section to beside_map")
        return matchups

    def _each_round(self, node: Node) -> EachRound:
        form = Form(node, self.problems, "a line of each_round")
        each, inner = self.reader.each(form, self.character)
        line = EachRound(
            label=self.reader.phrase(EachRoundKeys.label.node(form), inner),
            boxes=self.reader.condition(EachRoundKeys.boxes.node(form), inner),
            each=each,
            when=self.reader.condition(EachRoundKeys.when.node(form), self.character),
        )
        form.finish()
        EachRoundKeys.label.require(form)
        return line

    def _panel(self, title: Scalar, node: Node) -> PanelLayout:
        if isinstance(node, Scalar):
            return PanelLayout(title.text, (TextSection(self.reader.phrase(node, self.screen)),))
        return PanelLayout(title.text, self._automatic(compact=False).expand(self.reader.sections(node, self.screen)))

    def _deck_card(self, node: Node) -> DeckCard:
        form = Form(node, self.problems, "a card")
        card = DeckCard(list_id=self.reader.subject(DeckCardKeys.list, form, "list"))
        if DeckCardKeys.list.is_in(form):
            of_an_item = [item_scope(self.game.scope, card.list_id)] if card.list_id else []
            when, where = DeckCardKeys.when.node(form), DeckCardKeys.where.node(form)
            card = replace(card, when=self.reader.condition(when, self.character))
            card = replace(card, where=self.reader.condition(where, of_an_item))
        else:
            title, sections = DeckCardKeys.title.node(form), DeckCardKeys.sections.node(form)
            card = DeckCard(self.reader.phrase(title, self.fight), self._compact(sections, self.fight))
            card = replace(card, per_side=DeckCardKeys.per_side.read(form, False))
        form.finish()
        return card

    def _item_cards(self) -> dict[str, tuple[Section, ...]]:
        nodes = {}
        for key, node in LayoutKeys.item_cards.form(self.form).pairs():
            if fold(key.text) in self.game.lists:
                nodes[fold(key.text)] = node
            else:
                self.problems.error(key.where, unknown("list", key.text, self.game.lists))
        cards = {}
        for list_id, item_list in self.game.lists.items():
            self.reader.mentioned = set()
            own = self._compact(nodes.get(list_id), [item_scope(self.game.scope, list_id)])
            cards[list_id] = own or self._automatic(compact=True).item_card(item_list)
            text = {path_of(list_id, definition.id) for definition in item_list.text_fields}
            self.text_on_cards[list_id] = text & self.reader.mentioned
        return cards


def _raw(node: Node, form: Form) -> str:
    """A shared phrase keeps the spaces at its ends."""
    return read_text(node, form.problems, "a phrase", str).rstrip("\n")
