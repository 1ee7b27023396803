"""`gmfolio doctor`: whether this machine can make PDFs."""

import platform
from contextlib import closing
from dataclasses import dataclass
from importlib.metadata import version

from generator.build.workers.pdf_maker import TO_GET_PANGO, PdfMaker, browser_setting, choose_pdf_maker
from generator.build.workers.pool import core_count
from generator.core.bundled import fallback_font
from generator.core.problems import Refused
from generator.core.version import __version__
from generator.render.pdf.browser.finding import find_browser
from generator.render.pdf.browser.printer import BrowserPage, BrowserPrinter
from generator.render.pdf.with_weasyprint import abilities, load_error

_BROWSER_IS_ENOUGH = "You need install nothing more: the browser takes the place of Pango."


@dataclass(frozen=True)
class Finding:
    name: str
    state: str
    advice: str = ""
    blocks_pdf: bool = False


def examine(browser: str | None) -> list[Finding]:
    pdf_maker = choose_pdf_maker(browser_setting(browser))
    has_pango, has_subsetter = abilities()
    subsetter = "found" if has_subsetter else "missing"
    has_fonts = all(fallback_font(bold, italic).is_file() for bold in (False, True) for italic in (False, True))
    return [
        Finding("gmfolio", __version__),
        Finding("Python", f"{platform.python_version()} on {platform.system()}, {core_count()} cores"),
        Finding("WeasyPrint", version("weasyprint")),
        Finding("Fonts", "found") if has_fonts else Finding("Fonts", "missing", "Install gmfolio again.", True),
        Finding("Pango", "found" if has_pango else f"missing: {load_error()}"),
        Finding("HarfBuzz-Subset", subsetter if has_pango else "not needed"),
        Finding("Browser", pdf_maker.browser or find_browser() or "none found"),
        _verdict(pdf_maker, has_pango),
    ]


def _verdict(pdf_maker: PdfMaker, has_pango: bool) -> Finding:
    """A browser is tried, since being there does not mean that it may print."""
    if not pdf_maker.works:
        return Finding("PDFs", "will not work", pdf_maker.notice, blocks_pdf=True)
    if not pdf_maker.browser:
        return Finding("PDFs", "will work, through WeasyPrint", pdf_maker.notice)
    try:
        with closing(BrowserPrinter()) as printer:
            printer.print_page(BrowserPage(pdf_maker.browser, "<!doctype html><p>gmfolio"))
    except Refused as refused:
        advice = f"{refused.problems[0].message}. Or install Pango:\n{TO_GET_PANGO}"
        return Finding("PDFs", "will not work", advice, blocks_pdf=True)
    return Finding("PDFs", "will work, through the browser", "" if has_pango else _BROWSER_IS_ENOUGH)
