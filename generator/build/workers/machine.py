"""What this machine makes PDFs with, and what to install where it falls short."""

import os
import platform
import shutil
from dataclasses import dataclass

from generator.core.problems import Refused, refusal

BROWSER_VARIABLE = "GMFOLIO_BROWSER"
NO_BROWSER = "none"

# These follow "First Steps" in WeasyPrint's manual.
_TO_GET_PANGO = r"""  Linux    sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0   (Fedora: sudo dnf install pango)
  macOS    brew install pango
           If it is still not found: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib:$DYLD_FALLBACK_LIBRARY_PATH"
  Windows  install MSYS2, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango
           If it is still not found, in Command Prompt: set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin"""  # noqa: E501
NO_PDF_MAKER = f"""PDFs need either a browser (Chrome, Edge or Chromium) or the Pango library, and neither was found.
Install one of those browsers, or say where yours is with --browser. Or, to install Pango:
{_TO_GET_PANGO}
Until then, open the HTML in a browser and print it at 100%."""
NO_SUBSETTER = (
    "HarfBuzz-Subset was not found, so each PDF takes about a second longer to write. To get it: "
    "sudo apt install libharfbuzz-subset0 (Linux), brew install harfbuzz (macOS), or update Pango in MSYS2 (Windows)."
)
_BROWSER_IS_ENOUGH = f"""You need install nothing more. Pango is optional; builds are quicker with it:
{_TO_GET_PANGO}"""


@dataclass(frozen=True)
class PdfMaker:
    """What turns HTML into PDF: a browser if this has one, or else WeasyPrint."""

    browser: str = ""
    works: bool = True
    notice: str = ""


def browser_setting(given: str | os.PathLike[str] | None, must_exist: bool = True) -> str:
    """The path of the browser that was asked for, `none`, or nothing. It never comes from a campaign's files."""
    name = os.fspath(given or os.environ.get(BROWSER_VARIABLE, "")).strip().strip('"')
    if not name or name.lower() == NO_BROWSER:
        return name.lower()
    path = os.path.expanduser(name).rstrip("/")  # noqa: PTH111 - a Path would drop the ./ that says where it is
    if path.endswith(".app"):  # what a Mac shows as the program is a folder
        path += "/Contents/MacOS/" + path.rpartition("/")[2].removesuffix(".app")
    found = shutil.which(path)
    if must_exist and not found:
        raise refusal(f'there is no program "{name}"; give --browser or {BROWSER_VARIABLE} the path of Chrome or Edge')
    return found or ""


def choose_pdf_maker(setting: str) -> PdfMaker:
    if setting not in ("", NO_BROWSER):
        return PdfMaker(browser=setting)
    from generator.render.pdf.with_weasyprint import abilities

    has_pango, has_subsetter = abilities()
    if has_pango:
        return PdfMaker(notice="" if has_subsetter else NO_SUBSETTER)
    from generator.render.pdf.browser import find_browser

    if setting != NO_BROWSER and (browser := find_browser()):
        return PdfMaker(browser=browser)
    return PdfMaker(works=False, notice=NO_PDF_MAKER)


@dataclass(frozen=True)
class Finding:
    name: str
    state: str
    advice: str = ""
    blocks_pdf: bool = False


def examine(browser: str | None) -> list[Finding]:
    from importlib.metadata import version

    from generator.build.workers.pool import core_count
    from generator.core.bundled import fallback_font
    from generator.core.version import __version__
    from generator.render.pdf.browser import find_browser
    from generator.render.pdf.with_weasyprint import abilities, load_error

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
    from generator.render.pdf.browser import print_page

    if not pdf_maker.works:
        return Finding("PDFs", "will not work", pdf_maker.notice, blocks_pdf=True)
    if not pdf_maker.browser:
        return Finding("PDFs", "will work, through WeasyPrint", pdf_maker.notice)
    try:
        print_page(pdf_maker.browser, "<!doctype html><p>gmfolio")
    except Refused as refused:
        advice = f"{refused.problems[0].message}. Or install Pango:\n{_TO_GET_PANGO}"
        return Finding("PDFs", "will not work", advice, blocks_pdf=True)
    return Finding("PDFs", "will work, through the browser", "" if has_pango else _BROWSER_IS_ENOUGH)
