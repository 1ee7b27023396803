"""A bundled game is assembled once and kept, which must change nothing but the time taken."""

import os
import pickle
import shutil

import pytest

from generator.core import bundled, user_cache
from generator.core.digests import digest
from generator.load.game import cache, sources
from tests.table import EXAMPLES, GAMES, show_figures, values


@pytest.fixture
def kept(tmp_path, monkeypatch):
    """An empty cache folder."""
    monkeypatch.setenv(user_cache.CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def teo(table):
    """His movement is 20 + 2 × FIN, in metres."""
    table.write("campaign.yaml", "game: far-wastes\nformat: 2")
    return lambda: values(table.character("stats: {FIN: 1}"))["movement"]


@pytest.mark.parametrize("game", GAMES)
def test_each_game_is_assembled_once_and_gives_the_same_figures(kept, monkeypatch, game):
    assembled = show_figures(EXAMPLES / game / "characters")
    monkeypatch.delattr(cache, "assemble")
    assert show_figures(EXAMPLES / game / "characters") == assembled


def test_a_change_to_the_games_files_is_seen(kept, teo, tmp_path, monkeypatch):
    games = shutil.copytree(bundled.GAMES / "far-wastes", tmp_path / "campaign/bundled/far-wastes").parent
    monkeypatch.setattr(sources, "GAMES", games)
    assert teo() == 22
    rules = games / "far-wastes/rules.yaml"
    rules.write_text(rules.read_text(encoding="utf-8").replace("20 + 2 * FIN", "30 + 2 * FIN"), encoding="utf-8")
    assert teo() == 32


def test_a_change_to_gmfolio_is_seen(kept, teo, monkeypatch):
    teo()
    before = (kept / "game-far-wastes").read_bytes()
    monkeypatch.setattr(cache, "code_digest", lambda: "another version")
    assert teo() == 22
    assert (kept / "game-far-wastes").read_bytes() != before


def test_a_campaigns_own_game_is_never_kept_nor_taken_for_ours(kept, teo, table):
    assert teo() == 22
    table.write("games/far-wastes.yaml", "extends: far-wastes\nvalues: {movement: 7}")
    assert teo() == 7
    (table.root / "games/far-wastes.yaml").unlink()
    assert teo() == 22
    assert [path.name for path in kept.iterdir()] == ["game-far-wastes"]


@pytest.mark.parametrize(
    "damage", [lambda data: b"", lambda data: data[:-9], lambda data: data.replace(b"movement", b"movemant")]
)
def test_a_damaged_file_is_made_again(kept, teo, damage):
    teo()
    file = kept / "game-far-wastes"
    damaged = damage(file.read_bytes())
    file.write_bytes(damaged)
    assert teo() == 22
    assert file.read_bytes() != damaged


class MakesAFolder:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_nothing_in_the_file_can_run(kept, teo, tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "_key", lambda *_: "key")
    data = pickle.dumps(MakesAFolder(tmp_path / "ran"))
    kept.mkdir()
    (kept / "game-far-wastes").write_bytes(digest("key", data).encode() + b"\n" + data)
    assert teo() == 22
    assert not (tmp_path / "ran").exists()


def test_there_need_be_nowhere_to_keep_it(kept, teo):
    kept.write_text("a file, where the folder should be")
    assert teo() == 22
