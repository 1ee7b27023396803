"""PDFs through a browser: in a real Chromium, and with stand-ins for one that misbehaves."""

import io
import os
import shutil
from collections import Counter

import pikepdf
import pypdfium2
import pytest
from PIL import Image, ImageChops

from generator import Refused
from generator.core import limits
from generator.render.html.embedding import Embedder
from generator.render.pdf import browser
from tests.chromium import CHROMIUM, needs_chromium
from tests.guide import WITH_PANGO, WITHOUT_PANGO, after_the_readme
from tests.table import WORDS, pdf_pages, printed_words, run, snapshot

needs_a_shell = pytest.mark.skipif(os.name != "posix", reason="its stand-in is a shell script")


def ink(page):
    """How dark each part of the page is, in squares of about 2 cm."""
    return page.render(scale=1).to_pil().convert("L").resize((12, 12), Image.Resampling.BILINEAR)


@pytest.mark.slow
@needs_chromium
def test_a_whole_night_is_the_same_through_a_browser(made_once):
    """Each was built with no warning, or the README would not have been followed to its end."""
    outputs = [after_the_readme(made_once, machine) / "output" for machine in (WITH_PANGO, WITHOUT_PANGO)]
    jobs = [output / "sessions/low-tide.pdf" for output in outputs]
    assert jobs[0].read_bytes() != jobs[1].read_bytes()
    ours, theirs = map(pypdfium2.PdfDocument, jobs)
    assert len(theirs) == len(ours) > 15
    for number, (my_text, their_text) in enumerate(zip(*map(pdf_pages, jobs), strict=True)):
        assert Counter(their_text.replace(" ", "")) == Counter(my_text.replace(" ", "")), number
        assert theirs[number].get_size() == pytest.approx(ours[number].get_size(), abs=1)
        assert ImageChops.difference(ink(ours[number]), ink(theirs[number])).getextrema()[1] < 16, number
    with pikepdf.open(outputs[1] / "characters/odo.pdf") as pdf:
        assert dict(pdf.docinfo) == {"/Title": "Brother Odo: Character sheet", "/Creator": "gmfolio"}
        assert pdf.Root.ViewerPreferences.PrintScaling == "/None"


@pytest.mark.slow
@needs_chromium
def test_a_browser_gives_the_same_bytes_twice_and_names_a_missing_character(far_wastes):
    far_wastes.edit("characters/luci.yaml", "name: Luci", "name: Luci \U000f0001 \U000f0002")
    builds = []
    for _ in range(2):
        warnings = far_wastes.build("characters/luci.yaml", browser=CHROMIUM, force=True).warnings
        assert [("U+F0001" in each.message, "U+F0002" in each.message) for each in warnings] == [(1, 0), (0, 1)]
        builds.append(snapshot(far_wastes.out))
    assert builds[0] == builds[1]


@pytest.mark.slow
@needs_chromium
def test_a_card_that_overflows_in_a_browser_is_set_again(far_wastes):
    far_wastes.write("templates/large.css", ".card p { font-size: 11pt }")
    far_wastes.write("characters/ada.yaml", f"gear: [{{name: Book, card: yes, text: {' '.join(WORDS[:260])}}}]")
    far_wastes.build("characters/ada.yaml", format="html", only=["items"])
    as_planned = (far_wastes.out / "cards/ada.html").read_text().count('class="piece')
    assert far_wastes.build("characters/ada.yaml", browser=CHROMIUM, only=["items"]).warnings == ()
    assert (far_wastes.out / "cards/ada.html").read_text().count('class="piece') > as_planned
    assert sorted(printed_words(far_wastes.out / "cards/ada.pdf")) == sorted(WORDS[:260])


@pytest.mark.slow
@needs_chromium
def test_the_browser_runs_no_script_and_reaches_no_network(server):
    html = f"""<p>Typed</p><img src="{server}"><script>document.write("Scripted")</script>"""
    assert pdf_pages(browser.print_page(CHROMIUM, html)) == ["Typed"]


@pytest.mark.slow
@needs_chromium
def test_the_browser_reads_no_other_file(tmp_path):
    (tmp_path / "diary.txt").write_text("Private")
    Image.new("RGB", (200, 200)).save(tmp_path / "black.png")
    diary, picture = ((tmp_path / name).as_uri() for name in ("diary.txt", "black.png"))
    # These two are ways of naming a file that the embedder does not look at.
    html = f'<p>Typed</p><object data="{diary}"></object><img srcset="{picture}"><img src="{picture}">'
    embedder = Embedder("characters/ada", read_asset={}.__getitem__)
    data = browser.print_page(CHROMIUM, embedder.whole(html))
    assert pdf_pages(data) == ["Typed"]
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert not any(each.get("/Width") == 200 for each in pdf.objects if isinstance(each, pikepdf.Stream))
    assert len(embedder.refused) == 1


@pytest.fixture
def stand_in(tmp_path):
    """Call it with what a browser does, in which $pdf is the file that it was asked for."""

    def written(script):
        path = tmp_path / "stand-in"
        path.write_text(f"#!/bin/sh\nfor a; do case $a in --print-to-pdf=*) pdf=${{a#*=}};; esac; done\n{script}\n")
        path.chmod(0o755)
        return str(path)

    return written


@pytest.mark.slow
@needs_a_shell
@pytest.mark.parametrize(("user", "has_sandbox"), [(0, False), (1000, True)])
def test_only_root_goes_without_the_sandbox_and_each_profile_is_new(stand_in, monkeypatch, user, has_sandbox):
    monkeypatch.setattr(os, "geteuid", lambda: user)
    program = stand_in('echo "$@ %%EOF" > "$pdf"')
    first, second = (browser.print_page(program, "").decode().split() for _ in range(2))
    assert ("--no-sandbox" not in first) == has_sandbox
    (profile,) = (argument for argument in first if argument.startswith("--user-data-dir="))
    assert profile not in second
    assert not os.path.lexists(profile.partition("=")[2])


@pytest.mark.slow
@needs_a_shell
def test_a_browser_that_prints_and_never_ends_is_stopped(stand_in):
    pid = browser.print_page(stand_in('echo "$$ %%EOF" > "$pdf"; exec sleep 600'), "").split()[0]
    with pytest.raises(ProcessLookupError):
        os.kill(int(pid), 0)


@pytest.mark.slow
@needs_a_shell
@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("exec sleep 600", "more than 1 seconds"),
        ("echo Policy forbids it; exit 3", "Policy forbids it"),
        ("", "no PDF"),
    ],
)
def test_a_browser_that_fails_leaves_earlier_output(far_wastes, stand_in, monkeypatch, script, words):
    monkeypatch.setattr(limits, "BROWSER_SECONDS", 1)
    far_wastes.build("characters", format="html")
    before = snapshot(far_wastes.out)
    with pytest.raises(Refused) as refused:
        far_wastes.build("characters", browser=stand_in(script))
    assert words in str(refused.value.problems[0])
    assert snapshot(far_wastes.out) == before
    doctor = run("doctor", "--browser", stand_in(script))
    assert doctor.exit_code == 1
    assert words in doctor.stdout


def test_a_browser_that_is_not_there_is_refused_at_once(far_wastes, monkeypatch):
    monkeypatch.setenv("GMFOLIO_BROWSER", "no-such-browser")
    result = run("build", far_wastes.root, "-o", far_wastes.out)
    assert result.exit_code == 1
    assert 'no program "no-such-browser"' in result.stderr
    assert not far_wastes.out.exists()
    assert far_wastes.build("characters", format="html").built == 2


@needs_a_shell
@pytest.mark.parametrize(
    ("system", "place"),
    [
        ("darwin", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"),
        ("win32", "Microsoft/Edge/Application/msedge.exe"),
    ],
)
def test_a_browser_is_found_in_its_usual_place(tmp_path, stand_in, monkeypatch, system, place):
    for variable in ("HOME", "PROGRAMFILES(X86)", "PATH"):
        monkeypatch.setenv(variable, str(tmp_path))
    (tmp_path / place).parent.mkdir(parents=True)
    shutil.move(stand_in(""), tmp_path / place)
    assert str(tmp_path / place) in map(shutil.which, browser._usual_places(system))
