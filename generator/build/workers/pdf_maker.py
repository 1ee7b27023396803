"""What this machine makes PDFs with, and what to install where it falls short."""

import os
import shutil
from dataclasses import dataclass

from generator.core.problems import refusal

BROWSER_VARIABLE = "GMFOLIO_BROWSER"
NO_BROWSER = "none"

# These follow "First Steps" in WeasyPrint's manual.
TO_GET_PANGO = r"""  Linux    sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0   (Fedora: sudo dnf install pango)
  macOS    brew install pango
           If it is still not found: export DYLD_FALLBACK_LIBRARY_PATH="$(brew --prefix)/lib:$DYLD_FALLBACK_LIBRARY_PATH"
  Windows  install MSYS2, and in its UCRT64 shell run: pacman -S mingw-w64-ucrt-x86_64-pango
           If it is still not found, in Command Prompt: set WEASYPRINT_DLL_DIRECTORIES=C:\msys64\ucrt64\bin"""  # noqa: E501
NO_PDF_MAKER = f"""PDFs need either a browser (Chrome, Edge or Chromium) or the Pango library, and neither was found.
Install one of those browsers, or say where yours is with --browser. Or, to install Pango:
{TO_GET_PANGO}
Until then, open the HTML in a browser and print it at 100%."""
NO_SUBSETTER = (
    "HarfBuzz-Subset was not found, so each PDF takes about a second longer to write. To get it: "
    "sudo apt install libharfbuzz-subset0 (Linux), brew install harfbuzz (macOS), or update Pango in MSYS2 (Windows)."
)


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
    from generator.render.pdf.browser.finding import find_browser

    if setting != NO_BROWSER and (browser := find_browser()):
        return PdfMaker(browser=browser)
    return PdfMaker(works=False, notice=NO_PDF_MAKER)
