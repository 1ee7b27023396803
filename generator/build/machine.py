"""What this machine can do, and what to install where it falls short."""

import platform
from dataclasses import dataclass

NO_PANGO = """PDFs need the Pango library, which was not found. To install it:
  Linux    sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0   (Fedora: sudo dnf install pango)
  macOS    brew install pango
  Windows  install MSYS2, then run: pacman -S mingw-w64-x86_64-pango
Until then, open the HTML in a browser and print it at 100%."""
NO_SUBSETTER = (
    "HarfBuzz-Subset was not found, so each PDF takes about a second longer to write. To get it: "
    "sudo apt install libharfbuzz-subset0 (Linux), brew install harfbuzz (macOS), or update Pango in MSYS2 (Windows)."
)


@dataclass(frozen=True)
class Finding:
    name: str
    state: str
    advice: str = ""
    blocks_pdf: bool = False


def examine() -> list[Finding]:
    from importlib.metadata import version

    from generator.build.pool import core_count
    from generator.bundled import fallback_font
    from generator.render.pdf import abilities
    from generator.version import __version__

    has_pango, has_subsetter = abilities()
    has_fonts = all(fallback_font(bold, italic).is_file() for bold in (False, True) for italic in (False, True))
    return [
        Finding("gmfolio", __version__),
        Finding("Python", f"{platform.python_version()} on {platform.system()}, {core_count()} cores"),
        Finding("WeasyPrint", version("weasyprint")),
        Finding(
            "Fonts", "found" if has_fonts else "missing", "" if has_fonts else "Install gmfolio again.", not has_fonts
        ),
        Finding("Pango", "found" if has_pango else "missing", "" if has_pango else NO_PANGO, not has_pango),
        Finding(
            "HarfBuzz-Subset",
            "found" if has_subsetter else "missing",
            NO_SUBSETTER if has_pango and not has_subsetter else "",
        ),
    ]
