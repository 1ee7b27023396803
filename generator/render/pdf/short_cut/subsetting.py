"""WeasyPrint puts the length in the type of each array of glyphs, and cffi runs a C parser for every new type."""

from typing import Any

from weasyprint.text.ffi import ffi


class ArraysOfAnyLength:
    """It takes the place of `ffi` where fonts are cut down. An array is as long as what it is filled with."""

    def __getattr__(self, name: str) -> Any:
        return getattr(ffi, name)

    def new(self, c_type: str, contents: Any = None) -> Any:
        return ffi.new("hb_codepoint_t[]" if c_type.startswith("hb_codepoint_t[") else c_type, contents)
