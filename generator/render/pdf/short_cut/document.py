"""The steps of `weasyprint.HTML.render`, with ours between them."""

import gc
from typing import Any

import weasyprint.layout.block
import weasyprint.layout.inline
import weasyprint.layout.table
import weasyprint.pdf.fonts
from cssselect2 import ElementWrapper
from weasyprint import CSS, DEFAULT_OPTIONS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import HTML_HANDLERS, get_html_metadata
from weasyprint.layout import layout_document

from generator.core.bundled import TEMPLATES
from generator.render.pdf.short_cut.borders import simplify_borders
from generator.render.pdf.short_cut.drawings import drawing_box
from generator.render.pdf.short_cut.lines import KnownLines, first_line
from generator.render.pdf.short_cut.page_tree import page_tree
from generator.render.pdf.short_cut.sizes import KnownSizes, OurFonts, give_sizes, strut_of
from generator.render.pdf.short_cut.styles import KnownStyles, give_own_values, take_out_own_values
from generator.render.pdf.short_cut.subsetting import ArraysOfAnyLength

# All that is changed in WeasyPrint itself. Its own parser gives `svg` a namespace, so other pages keep its handler.
HTML_HANDLERS["svg"] = drawing_box
weasyprint.layout.inline.split_first_line = first_line
weasyprint.layout.inline.strut = strut_of
weasyprint.layout.inline.resolve_percentages = give_sizes
weasyprint.layout.block.resolve_percentages = give_sizes
weasyprint.layout.table.resolve_percentages = give_sizes
weasyprint.pdf.fonts.ffi = ArraysOfAnyLength()

_MOST_STYLES_KEPT = 2_000  # at some 7 kB each
_DEFAULTS = CSS(string=(TEMPLATES / "css" / "defaults.css").read_text(encoding="utf-8"))


class Press:
    """Lays out documents in one theme, and keeps what it can from each for the next."""

    def __init__(self, stylesheet_url: str, fetcher: Any) -> None:
        self.fonts = OurFonts()
        self.stylesheet = CSS(url=stylesheet_url, font_config=self.fonts, url_fetcher=fetcher)
        self._styles = KnownStyles()
        self._lines = KnownLines()

    def laid_out(self, html: str, base_url: str, fetcher: Any) -> Any:
        self._forget_if_full()
        tree = page_tree(html)
        own_values = take_out_own_values(tree)
        source = HTML(string="", base_url=base_url, url_fetcher=fetcher)
        source.etree_element = tree
        source.wrapper_element = ElementWrapper.from_html_root(tree)
        source._ua_stylesheets = lambda forms: [_DEFAULTS]

        counters = CounterStyle()
        options = DEFAULT_OPTIONS | {"stylesheets": [self.stylesheet]}
        context = Document._build_layout_context(source, self.fonts, counters, {}, options)
        context.known_lines = self._lines
        self._styles.put_into(context.style_for)
        give_own_values(context.style_for, own_values)

        root = build_formatting_structure(
            tree, context.style_for, context.get_image_from_uri, base_url, context.target_collector, counters, []
        )
        pages = []
        for box in layout_document(source, root, context):
            simplify_borders(box)
            pages.append(Page(box))
        self.fonts.sizes = KnownSizes()  # lets go of this document's styles
        source.wrapper_element = ElementWrapper.from_html_root(tree.find("head"))  # or the body is searched too
        metadata = DocumentMetadata(**get_html_metadata(source))
        return Document(pages, metadata, fetcher, self.fonts, {}, options["output_intent"])

    def _forget_if_full(self) -> None:
        if self._styles.count > _MOST_STYLES_KEPT:
            self._styles, self._lines = KnownStyles(), KnownLines()
            gc.collect()  # styles refer to one another, and are too old for a worker's usual collection
