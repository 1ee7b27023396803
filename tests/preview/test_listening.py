"""The preview's port."""

import socket
from urllib.request import ProxyHandler, build_opener

import pytest
from flask import Flask

from generator import Refused
from generator.preview import server
from generator.preview.server import serving


def saying(words):
    app = Flask(__name__)
    app.get("/")(lambda: words)
    return app


def read(address):
    with build_opener(ProxyHandler({})).open(address) as response:
        return response.read().decode()


def test_a_second_preview_takes_another_port(monkeypatch):
    with serving(saying("First"), 0) as first:
        port = int(first.rpartition(":")[2].strip("/"))
        monkeypatch.setattr(server, "_USUAL_PORT", port)
        with serving(saying("Second"), None) as second:
            assert (read(first), read(second)) == ("First", "Second")
        with pytest.raises(Refused, match=f"cannot listen on port {port}"), serving(saying("Third"), port):
            pass


def test_on_windows_it_does_not_ask_to_share_its_port(monkeypatch):
    """There, this option lets a socket take a port that another is listening on."""
    options = []
    monkeypatch.setattr(socket, "os", type("Windows", (), {"name": "nt"}))
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _, level, option, value: options.append(option))
    with serving(saying("First"), 0):
        assert socket.SO_REUSEADDR not in options


def test_it_looks_up_no_name(monkeypatch):
    for look_up in ("getfqdn", "gethostbyaddr", "getnameinfo"):
        monkeypatch.setattr(socket, look_up, lambda *_: pytest.fail("on a Mac this can take 35 seconds"))
    with serving(saying("Quick"), 0) as address:
        assert read(address) == "Quick"
