"""A page as one file, with its stylesheets, fonts and pictures inside it."""

import base64
import html
import posixpath
import re
from collections.abc import Callable
from urllib.parse import unquote

from generator.core.media_types import media_type
from generator.text.css import with_addresses

AssetReader = Callable[[str], bytes]
# Such a page runs no script, and reads nothing from a disk or a network.
_SEALED = (
    '<meta http-equiv="Content-Security-Policy"'
    " content=\"default-src 'none'; style-src 'unsafe-inline' data:; img-src data:; font-src data:\">"
)
_DOCTYPE = re.compile(r"\s*(<!doctype[^>]*>)?", re.IGNORECASE)
# Text has its angle brackets escaped, so none of it is taken for one of these.
_COMMENT_STYLE_OR_TAG = re.compile(
    r"""<!--.*?-->|(?P<opening><style[^>]*>)(?P<css>.*?)</style>|<(?P<tag>[a-z]+)(?:"[^"]*"|'[^']*'|[^'">])*>""",
    re.IGNORECASE | re.DOTALL,
)
_ATTRIBUTE = re.compile(r"""(?<=\s)(?P<name>[\w:-]+)\s*=\s*(?P<value>"[^"]*"|'[^']*'|[^\s>]+)""")
_SOURCES = ("href", "src", "xlink:href")
_NOTHING = "data:,"


class Embedder:
    """`path` is the page's place in the output. What it asks for outside the assets is left out, and listed."""

    def __init__(self, path: str, read_asset: AssetReader) -> None:
        self._folder = posixpath.dirname(path)
        self._read_asset = read_asset
        self._addresses: dict[str, str] = {}
        self.refused: list[str] = []

    def whole(self, page: str) -> str:
        page = _COMMENT_STYLE_OR_TAG.sub(self._element, page)
        return _DOCTYPE.sub(lambda doctype: f'{doctype[0]}<meta charset="utf-8">{_SEALED}', page, count=1)

    def _element(self, found: re.Match[str]) -> str:
        if found["opening"]:
            return _style_element(found["opening"], self._css(found["css"], self._folder))
        if not found["tag"]:
            return ""
        if found["tag"].lower() == "a":
            return found[0]
        if found["tag"].lower() == "link":
            attributes = {each["name"].lower(): _value_of(each) for each in _ATTRIBUTE.finditer(found[0])}
            name = _name_of(attributes.get("href", ""), self._folder)
            if name.lower().endswith(".css") and "media" not in attributes:
                return _style_element("<style>", self._stylesheet(name))
        return _ATTRIBUTE.sub(self._attribute, found[0])

    def _attribute(self, attribute: re.Match[str]) -> str:
        name, value = attribute["name"].lower(), _value_of(attribute)
        if name in _SOURCES:
            return f'{name}="{self._address(value, self._folder)}"'
        if name == "style" and "url(" in value.lower():
            return f'style="{html.escape(self._css(value, self._folder))}"'
        return attribute[0]

    def _css(self, css: str, folder: str) -> str:
        return with_addresses(css, lambda address: self._address(address, folder))

    def _stylesheet(self, name: str) -> str:
        return self._css(self._read(name).decode(), posixpath.dirname(name))

    def _address(self, address: str, folder: str) -> str:
        if address.startswith(("#", "data:")):
            return address.replace('"', "%22")
        name = _name_of(address, folder)
        if name not in self._addresses:
            self._addresses[name] = _NOTHING  # in case a stylesheet imports itself
            data = self._stylesheet(name).encode() if name.lower().endswith(".css") else self._read(name)
            self._addresses[name] = f"data:{media_type(name)};base64,{base64.b64encode(data).decode()}"
        return self._addresses[name]

    def _read(self, name: str) -> bytes:
        try:
            if not name.startswith("assets/") or "\\" in name:
                raise FileNotFoundError(name)
            return self._read_asset(name)
        except (OSError, ValueError):
            self.refused.append(name)
            return b""


def _value_of(attribute: re.Match[str]) -> str:
    value = attribute["value"]
    return html.unescape(value[1:-1] if value[0] in "\"'" else value)


def _name_of(address: str, folder: str) -> str:
    return posixpath.normpath(posixpath.join(folder, unquote(address.partition("#")[0])))


def _style_element(opening: str, css: str) -> str:
    """In CSS a backslash before a slash changes nothing, and it keeps a string from closing the element."""
    return opening + css.replace("</", "<\\/") + "</style>"
