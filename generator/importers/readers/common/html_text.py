"""The HTML in which other tools keep their descriptions, as Markdown."""

import re

from bs4 import BeautifulSoup
from markdownify import markdownify

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6", "caption", "summary")
# Markdown would not close the emphasis in "**Higher Levels.**When".
_EMPHASIS_RUNS_ON = re.compile(r"([.:!?)\xa0](?:</(?:strong|em|b|i)>){1,3})(?=\w)")
_UNPRINTED = ("script", "style", "img", "iframe", "hr", "svg")


def parsed(html: str) -> BeautifulSoup:
    # Bare text has line breaks of its own.
    paragraphs = html if re.search(r"</?\w+[^<>]{0,500}>", html) else html.replace("\n", "<br>")
    return BeautifulSoup(f"<div>{paragraphs}</div>", "html.parser")


def as_markdown(html: str) -> str:
    """A heading becomes a bold line, since the text will stand under a heading of ours."""
    page = parsed(html)
    for unprinted in page.find_all(_UNPRINTED):
        unprinted.extract()
    # One within another, as in a table's caption, goes with the outer.
    for heading in [each for each in page.find_all(_HEADINGS) if not each.find_parent(_HEADINGS)]:
        line, bold = page.new_tag("p"), page.new_tag("strong")
        bold.string = " ".join(heading.get_text().split())
        line.append(bold)
        table = heading.find_parent("table") if heading.name == "caption" else None
        (table or heading).insert_before(line)
        heading.decompose()
    for wrapper in page.find_all(("blockquote", "pre", "code", "s", "del")):
        wrapper.name = "div" if wrapper.name in ("blockquote", "pre") else "span"
    spaced = _EMPHASIS_RUNS_ON.sub(r"\1 ", str(page))
    try:
        text = markdownify(spaced, strip=["a"], bullets="-", wrap=True, wrap_width=None, table_infer_header=True)
    except (RecursionError, ValueError):  # such as hundreds of tags that are never closed
        text = " ".join(page.get_text(" ").split())
    return re.sub(r"\n{3,}", "\n\n", text.replace("\xa0", " ").replace("\xad", "")).strip()
