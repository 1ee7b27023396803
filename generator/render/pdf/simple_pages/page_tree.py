"""Reading a page from our own templates into the tree that WeasyPrint lays out.

Its own parser must mend any HTML, and takes an eighth of its time doing so. Ours is always well formed.
"""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, TreeBuilder

_NEVER_CLOSED = ("meta", "link", "col", "img", "br")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self.open_tags: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr" and self.open_tags[-1] == "table":
            self.handle_starttag("tbody", [])  # as a browser does
        self.builder.start(tag, {name: value or "" for name, value in attrs})
        self.open_tags.append(tag)
        if tag in _NEVER_CLOSED:
            self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag == "table" and self.open_tags[-1] == "tbody":
            self.handle_endtag("tbody")
        self.builder.end(self.open_tags.pop())

    def handle_data(self, data: str) -> None:
        if self.open_tags:
            self.builder.data(data)


def page_tree(html: str) -> Element:
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.builder.close()
