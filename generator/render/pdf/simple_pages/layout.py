"""The steps of `weasyprint.HTML.render`, with our own drawings put in between styling and layout."""

from typing import Any
from xml.etree.ElementTree import Element

from cssselect2 import ElementWrapper
from weasyprint import CSS, DEFAULT_OPTIONS, HTML
from weasyprint.css.counters import CounterStyle
from weasyprint.document import Document, DocumentMetadata, Page
from weasyprint.formatting_structure.build import build_formatting_structure
from weasyprint.html import get_html_metadata
from weasyprint.layout import layout_document
from weasyprint.text.fonts import FontConfiguration

from generator.core.bundled import TEMPLATES
from generator.render.pdf.simple_pages.drawings import drawings_as_images
from generator.render.pdf.simple_pages.page_tree import page_tree

_DEFAULTS = CSS(string=(TEMPLATES / "css" / "defaults.css").read_text(encoding="utf-8"))


class _SimpleHtml(HTML):  # type: ignore[misc]
    """A page that is parsed already, and that needs a browser's defaults for only a few elements."""

    def __init__(self, tree: Element, base_url: str, fetcher: Any) -> None:
        super().__init__(string="", base_url=base_url, url_fetcher=fetcher)
        self.etree_element = tree
        self.wrapper_element = ElementWrapper.from_html_root(tree)

    def _ua_stylesheets(self, forms: bool = False) -> list[Any]:
        return [_DEFAULTS]


class ThemeLayout:
    """Lays out documents in one theme, whose fonts and stylesheet are loaded once."""

    def __init__(self, stylesheet_url: str, fetcher: Any) -> None:
        self.fonts = FontConfiguration()
        self.stylesheet = CSS(url=stylesheet_url, font_config=self.fonts, url_fetcher=fetcher)

    def laid_out(self, html: str, base_url: str, fetcher: Any) -> Any:
        tree = page_tree(html)
        source = _SimpleHtml(tree, base_url, fetcher)

        counters, images = CounterStyle(), dict[str, Any]()
        options = DEFAULT_OPTIONS | {"stylesheets": [self.stylesheet], "cache": images}
        context = Document._build_layout_context(source, self.fonts, counters, {}, options)
        images |= drawings_as_images(tree, context, base_url)

        root = build_formatting_structure(
            tree, context.style_for, context.get_image_from_uri, base_url, context.target_collector, counters, []
        )
        pages = [Page(box) for box in layout_document(source, root, context)]
        source.wrapper_element = ElementWrapper.from_html_root(tree[0])  # the head, or the body is searched too
        metadata = DocumentMetadata(**get_html_metadata(source))
        return Document(pages, metadata, fetcher, self.fonts, {}, options["output_intent"])
