"""Reading a page from our own templates into the tree that WeasyPrint lays out.

Its own parser must mend any HTML, and takes an eighth of its time doing so. Ours is always well formed.
"""

from html.parser import HTMLParser
from xml.etree.ElementTree import Element, SubElement, TreeBuilder

_SVG = "{http://www.w3.org/2000/svg}"
_SVG_TAGS = ("svg", "g", "path", "text", "image")
_SVG_SPELLINGS = {"viewbox": "viewBox", "preserveaspectratio": "preserveAspectRatio"}
_NEVER_CLOSED = ("meta", "link", "col", "img", "br")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.builder = TreeBuilder()
        self.open_tags: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag == "tr" and self.open_tags[-1] == "table":
            self.handle_starttag("tbody", [])  # as a browser does
        name = _SVG + tag if tag in _SVG_TAGS else tag
        self.builder.start(name, {_SVG_SPELLINGS.get(key, key): value or "" for key, value in attrs})
        self.open_tags.append(name)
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
    tree = reader.builder.close()
    _share_styles(tree)
    return tree


def _share_styles(tree: Element) -> None:
    """WeasyPrint styles like elements once for them all, but never those in or under a `style` attribute."""
    classes: dict[str, str] = {}
    for element in tree.iter():
        if style := element.attrib.pop("style", ""):
            name = classes.setdefault(style, f"style-{len(classes)}")
            element.set("class", f"{element.get('class', '')} {name}")
    head = tree[0]
    SubElement(head, "style").text = "".join(f".{name}{{{style}}}" for style, name in classes.items())
