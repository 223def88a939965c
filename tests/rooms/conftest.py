from contextlib import ExitStack

import pytest

from sevens.rooms.host import RoomHost
from sevens.rooms.limits import Limits, Rate
from sevens.site.server import listen_with_rooms
from tests.browser.harness import running
from tests.guests import Guest


@pytest.fixture
def hosting(tmp_path):
    """Starts a host whose bots do not pause. It gives a function that connects a guest."""
    with ExitStack() as stack:

        def start(**limits):
            roomy = Limits(**{"messages": Rate(10_000, 1)} | limits)
            host = RoomHost(tmp_path / "data", roomy, pace=0)
            (tmp_path / "site").mkdir(exist_ok=True)
            server = listen_with_rooms(tmp_path / "site", host, "127.0.0.1", 0)
            stack.enter_context(running(server))

            def guest(*code, **hello):
                made = Guest(server.url, *code, **hello)
                stack.callback(made.socket.close)
                return made

            guest.stop = stack.close
            guest.url = server.url
            guest.host = host
            return guest

        yield start


@pytest.fixture
def guest(hosting):
    return hosting()


@pytest.fixture
def later(guest, monkeypatch):
    """Stops the rooms' clock. It gives a function that puts it forward by so many seconds."""
    now = [0]
    monkeypatch.setattr("sevens.rooms.live.monotonic", lambda: now[0])

    def put_forward(seconds):
        now[0] += seconds
        # A room looks at the clock whenever a screen opens.
        guest(secret="").until()

    return put_forward


@pytest.fixture
def table(guest):
    """Starts a game with these people, the first its maker."""

    def start(setup, names=("Ana", "Ben"), bots=()):
        people = [guest(make=setup).join(names[0])]
        people += [guest().join(name) for name in names[1:]]
        people[0].do("bots", bots=bots).done("start")
        return [each.until(lambda view: view["table"]) for each in people]

    return start
