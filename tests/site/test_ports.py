"""A browser keeps its records by port, so which port a server takes matters."""

from unittest.mock import Mock

import pytest

from sevens.site import ports
from sevens.site.server import listen
from tests.browser.harness import running
from tests.ports import taken_port
from tests.terminal import run


@pytest.fixture
def taken():
    with taken_port() as listener:
        yield listener.getsockname()[1]


def test_a_port_in_use_gives_the_same_other_port_each_time(tmp_path, taken):
    with listen(tmp_path, taken) as first, listen(tmp_path, taken) as second:
        assert len({taken, first.server_port, second.server_port}) == 3
    with listen(tmp_path, taken) as later:
        assert later.server_port == first.server_port


def test_serve_opens_the_sevens_that_holds_its_port_or_the_next(site, taken, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    with running(listen(site, taken)) as first:
        for port in (first.server_port, taken):
            ran = run(f"sevens serve --port {port}")
            assert ran.status == 0
            assert f"already running at {first.url}" in ran.out
    assert opened == [first.url, first.url]


@pytest.mark.parametrize("manifest", ['{"short_name": "Eights"}', "[]", "<h1>Sevens</h1>"])
def test_another_site_on_the_port_is_not_taken_for_sevens(tmp_path, taken, manifest):
    (tmp_path / "manifest.webmanifest").write_text(manifest)
    with running(listen(tmp_path, taken)) as other:
        assert ports.running_copy(other.server_port) is None


@pytest.mark.parametrize("system", ["Darwin", "Windows"])
@pytest.mark.parametrize(
    ("held", "wanted"), [("127.0.0.1", "0.0.0.0"), ("127.0.0.1", "::"), ("0.0.0.0", "127.0.0.1")]
)
def test_a_port_is_not_shared_where_the_system_would_allow_it(system, held, wanted, monkeypatch):
    """These systems refuse only the very address that is held. No real socket is opened."""

    class Socket(Mock):
        def __enter__(self):
            return self

        def __exit__(self, *_exception):
            pass

        def bind(self, address):
            if address == (held, 7707):
                raise OSError("in use")

    monkeypatch.setattr("platform.system", lambda: system)
    monkeypatch.setattr("socket.socket", lambda _family: Socket())
    monkeypatch.setattr("socket.create_server", lambda address, **_: Mock(address=address))
    assert ports.listening_socket(wanted, 7707).address == (wanted, 7708)
