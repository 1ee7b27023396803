"""Spans and drawings as HTML. All text is escaped here."""

from markupsafe import Markup, escape

from generator.layout.drawing.shapes import Drawing, Label, Stroke
from generator.layout.placed import PlacedSpace, PlacedSpan, PlacedText, PlacedTicks, PlacedWriteIn
from generator.pages.spans import Text
from generator.render.stylesheet import FALLBACK_FAMILY, TEXT_FAMILY

_STYLES = ("small", "bold", "italic", "big", "unbroken")
_TAGS = {"small": "small", "bold": "b", "italic": "i"}
_SAFE_IN_CSS = " ·,.!-"


def rich_html(rich: PlacedText) -> Markup:
    return Markup("".join(map(_span, rich)))


def _span(span: PlacedSpan) -> str:
    match span:
        case PlacedWriteIn(ems=0):
            return '<span class="write-in spacer"></span>'
        case PlacedWriteIn():
            return f'<span class="write-in" style="width:{span.ems:g}em"></span>'
        case PlacedSpace():
            return "<small> </small>" if span.small else "<span> </span>"
        case PlacedTicks():
            return str(svg(span.drawing))
        case Text():
            return _text(span)


def _text(span: Text) -> str:
    html = str(escape(span.text)).replace(" \n", "\n").replace("\n", "<br>")
    if span.notes:
        return f'<small class="mark">{html}</small>'
    classes = [style for style in _STYLES if getattr(span, style)]
    if not classes:
        return html
    # One element carries all of its styles.
    tag = _TAGS[classes.pop(0)] if classes[0] in _TAGS else "span"
    if not classes:
        return f"<{tag}>{html}</{tag}>"
    return f'<{tag} class="{" ".join(classes)}">{html}</{tag}>'


def figure_attribute(rich: PlacedText) -> Markup:
    """Names the figure that a box or cell shows, so that a campaign's CSS can pick it out."""
    figure = next((span.figure for span in rich if span.figure), "")
    return Markup(' data-figure="{}"').format(figure) if figure else Markup()


def svg(drawing: Drawing) -> Markup:
    body = "".join(_stroke(shape) if isinstance(shape, Stroke) else _label(shape) for shape in drawing.shapes)
    size = f'width="{drawing.width * drawing.scale:.5g}mm" height="{drawing.height * drawing.scale:.5g}mm"'
    return Markup(f'<svg {size} viewBox="0 0 {drawing.width:g} {drawing.height:g}">{body}</svg>')


def _stroke(stroke: Stroke) -> str:
    paint = f'fill="{stroke.fill}" stroke="{stroke.colour}" stroke-width="{stroke.width:.3g}"'
    if stroke.dash:
        paint += f' stroke-dasharray="{stroke.dash}"'
    if stroke.round_ends:
        paint += ' stroke-linecap="round"'
    return f'<path d="{stroke.path}" {paint}/>'


def _label(label: Label) -> str:
    x, y = f"{label.x:.2f}", f"{label.y:.2f}"
    style = f'font-family="{TEXT_FAMILY},{FALLBACK_FAMILY}" font-size="{label.size:g}"'
    style += f' text-anchor="{label.anchor}" fill="{label.colour}"'
    if label.bold:
        style += ' font-weight="700"'
    if label.turned:
        style += f' transform="rotate(-90 {x} {y})"'
    return f'<text x="{x}" y="{y}" {style}>{escape(label.text)}</text>'


def css_string(text: str) -> Markup:
    """A quoted CSS string from which no text can break out, even inside a <style>."""
    escaped = "".join(char if char.isalnum() or char in _SAFE_IN_CSS else f"\\{ord(char):06x} " for char in text)
    return Markup(f'"{escaped}"')
