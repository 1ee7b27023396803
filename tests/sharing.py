"""What is read once for all the tests in a process, since it never changes and nothing may change it."""

import pytest

from generator.core.bundled import CONTENT, EXAMPLES
from generator.core.problems import Problems
from generator.load.game import cache
from generator.load.yaml import parsing


@pytest.fixture(scope="session", autouse=True)
def shared_games(tmp_path_factory):
    """They are kept in a folder of the tests' own, never in the user's. A test that names another shares nothing."""
    folder, games, read_kept = tmp_path_factory.mktemp("cache"), {}, cache._kept

    def kept(path, key):
        if path.parent != folder:
            return read_kept(path, key)
        games[key] = games.get(key) or read_kept(path, key)
        return games[key]

    with pytest.MonkeyPatch.context() as patch:
        patch.setenv(cache.CACHE_VARIABLE, str(folder))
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
