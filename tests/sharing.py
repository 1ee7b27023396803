"""What is read or built once for many tests. None of them may change it."""

import os
import shutil

import pytest
from filelock import FileLock

from generator.build.plan import games
from generator.core import user_cache
from generator.core.bundled import CONTENT, EXAMPLES
from generator.core.problems import Problems
from generator.load.characters.library import Library
from generator.load.game import cache
from generator.load.themes.reading import ThemeReader
from generator.load.yaml import parsing


@pytest.fixture(scope="session", autouse=True)
def shared_games(tmp_path_factory):
    """They are kept in a folder of the tests' own, never in the user's. A test that names another shares nothing."""
    folder, loaded, read_kept = tmp_path_factory.mktemp("cache"), {}, cache._kept

    def kept(name, key):
        if os.environ.get(user_cache.CACHE_VARIABLE) != str(folder):
            return read_kept(name, key)
        loaded[key] = loaded.get(key) or read_kept(name, key)
        return loaded[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(user_cache.CACHE_VARIABLE, str(folder))
        patch.setattr(cache, "_kept", kept)
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_bundled_files():
    """Themes, and the games that a test's own game extends."""
    nodes, parse = {}, parsing._parsed_file

    def parsed_file(folder, path, problems):
        if not path.is_relative_to(CONTENT) or path.is_relative_to(EXAMPLES):
            return parse(folder, path, problems)
        source = folder.source(path)
        if source not in nodes:
            own = Problems()
            nodes[source] = parse(folder, path, own), list(own)
        node, found = nodes[source]
        problems.add(*found)
        return node

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(parsing, "_parsed_file", parsed_file)
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_checks_of_bundled_games():
    """`check` runs a game's examples and reads its whole library. For ours, once that has gone well is enough."""
    sound, entries, run_examples, every = set(), {}, games.run_examples, Library.every

    def run_once(campaign, loaded):
        if loaded.game not in sound:
            run_examples(campaign, loaded)
            if loaded.bundled and not list(campaign.problems):
                sound.add(loaded.game)

    def read_once(library, item_list):
        has_own = any(entry.own for named in library._entries.values() for entry in named.values())
        if library.game not in sound or has_own or library.damaged:
            return every(library, item_list)
        key = library.game, item_list.id
        if key not in entries:
            entries[key] = every(library, item_list)
        return entries[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(games, "run_examples", run_once)
        patch.setattr(Library, "every", read_once)
        yield


@pytest.fixture(scope="session", autouse=True)
def shared_plain_theme():
    """It alone is read over nothing."""
    plain, read = [], ThemeReader.theme

    def theme(reader, form, base):
        if base is not None:
            return read(reader, form, base)
        if not plain:
            plain.append(read(reader, form, base))
        return plain[0]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ThemeReader, "theme", theme)
        yield


@pytest.fixture(scope="session")
def made_once(tmp_path_factory):
    """Call it with a name and a function that fills a folder. It gives the folder, which every process shares."""
    home = tmp_path_factory.getbasetemp()
    home = home.parent if "PYTEST_XDIST_WORKER" in os.environ else home

    def folder_of(name, fill):
        folder, done = home / name, home / f"{name}.done"
        with FileLock(home / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                fill(folder)
                done.touch()
        return folder

    return folder_of
