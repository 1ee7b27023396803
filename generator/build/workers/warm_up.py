"""What a worker loads before it is given anything to do."""


def warm_up(for_pdfs: bool = True) -> None:
    """All that rendering needs, short of its fonts."""
    from generator.build.workers.documents import compile_templates
    from generator.text.words import catalogue

    compile_templates()
    catalogue()
    if for_pdfs:
        _load_for_pdfs()


def _load_for_pdfs() -> None:
    import generator.build.workers.binding
    import generator.render.pdf.thumbnails
    from generator.render.pdf.with_weasyprint import load_error

    if not load_error():
        import generator.render.pdf.simple_pages.layout  # noqa: F401
