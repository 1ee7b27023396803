"""The addresses of the preview's own pages."""

from collections.abc import Callable
from functools import cache, partial
from http import HTTPStatus

from flask import Flask, abort, redirect, request
from werkzeug import Response

from generator.build.index.front_page import campaigns_in
from generator.core.bundled import CONTENT, TEMPLATES
from generator.core.media_types import media_type
from generator.core.problems import Problem, Problems, Refused, refusal
from generator.load.themes.finding import Themes
from generator.load.yaml.files import Folder
from generator.model.templates import INDEX_STYLESHEET, STYLESHEET
from generator.preview.desk import writes
from generator.preview.desk.forms.after import AfterTheNight
from generator.preview.desk.forms.character import CharacterForm
from generator.preview.desk.forms.fight import FightForm
from generator.preview.desk.forms.form import DeskForm
from generator.preview.desk.forms.night import NightForm
from generator.preview.desk.forms.text import TextForm
from generator.preview.desk.front import Front
from generator.preview.desk.saving import answer_form
from generator.preview.guards import has_the_token
from generator.preview.homes import Home
from generator.preview.pages import our_page, refused_page
from generator.preview.site import Site
from generator.preview.status import FRONT_PAGE
from generator.render.html.stylesheet import index_stylesheet, stylesheet_name, theme_files
from generator.text.words import say

_FORMS = (AfterTheNight, FightForm, NightForm, CharacterForm, TextForm)
_BUTTONS = {"undo": writes.take_back, "printed": writes.record_as_printed, "import": writes.take_in}


def add_the_desk(app: Flask, site: Site) -> None:
    def add(address: str, methods: list[str], answer: Callable[[], Response]) -> None:
        app.add_url_rule(address, address, partial(_guarded, site, answer), methods=methods)

    add(FRONT_PAGE, ["GET"], partial(front_page, site))
    add("/-/files", ["GET"], lambda: our_page(site, "files"))
    add("/-/source", ["GET"], partial(_to_its_source, site))
    for form in _FORMS:
        add(f"/-/{form.page}", ["GET", "POST"], partial(_form, site, form))
    for name, write in _BUTTONS.items():
        add(f"/-/{name}", ["POST"], partial(_button, site, write))
    app.add_url_rule("/-/<path:name>", "ours", _our_file)
    site.jinja.globals.update(step_to_undo=writes.step_to_undo, mark_of=writes.mark_of)


def _guarded(site: Site, answer: Callable[[], Response]) -> Response:
    if request.method == "POST" and not has_the_token(site.token):
        return refused_page(site, [(say("desk.started_again"), "")], HTTPStatus.FORBIDDEN)
    with site.one_at_a_time:
        try:
            return answer()
        except Refused as refused:
            return refused_page(site, [_reason(site, each) for each in refused.problems], HTTPStatus.CONFLICT)
        except OSError as error:
            return refused_page(site, [(f"{error.filename}: {error.strerror}", "")], HTTPStatus.CONFLICT)


def _reason(site: Site, problem: Problem) -> tuple[str, str]:
    if not (where := problem.where):
        return problem.message, ""
    address = site.address_to_edit(where.source.path)
    return f"{where.source.name}:{where.line}: {problem.message}", address and f"{address}#line-{where.line}"


def front_page(site: Site) -> Response:
    with site.one_at_a_time:
        state = site.live.state()
        campaigns = campaigns_in(site.live.published.manifests)
        fronts = [Front(site, home, campaigns, state.status == "current") for home in site.homes()]
        return our_page(site, "front", page=FRONT_PAGE, state=state, campaigns=campaigns, fronts=fronts)


def _home(site: Site) -> Home:
    key = request.args.get("campaign")
    return next((home for home in site.homes() if key in (None, home.key)), None) or abort(HTTPStatus.NOT_FOUND)


def _form(site: Site, kind: type[DeskForm]) -> Response:
    home, file = _home(site), request.args.get("file", "")
    if file and file not in home.files:
        raise refusal(say("desk.no_such_file"))
    return answer_form(site, home, kind, home.files.get(file))


def _button(site: Site, write: Callable[[Site, Home], Response]) -> Response:
    return write(site, _home(site))


def _to_its_source(site: Site) -> Response:
    """A player's page must not name the GM's files, so it links here with its own name."""
    origin = site.live.published.origins.get(request.args.get("page", ""))
    return redirect((site.address_to_edit(origin.source) if origin else "") or "/-/files")


@cache
def _our_files() -> dict[str, Callable[[], bytes]]:
    """None comes from the output, where a campaign has a say."""
    plain = Themes(Folder(CONTENT, Problems())).plain
    files = theme_files(plain)
    files |= {STYLESHEET: files[stylesheet_name(plain)], INDEX_STYLESHEET: index_stylesheet}
    files["assets/desk.css"] = (TEMPLATES / "css" / "desk.css").read_bytes
    return {name: cache(make) for name, make in files.items()}


def _our_file(name: str) -> Response:
    if name not in _our_files():
        abort(HTTPStatus.NOT_FOUND)
    return Response(_our_files()[name](), content_type=media_type(name))
