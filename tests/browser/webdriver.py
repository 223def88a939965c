"""WebKit and Firefox as the system packages them, which Playwright cannot drive.

Both take WebDriver's commands: WebKit over HTTP, and Firefox over its own socket, Marionette.
"""

import json
import os
import socket
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from builder.other_browsers import find_program
from tests.browser.harness import PATIENCE_MS

_LOOPBACK = "127.0.0.1"
_PATIENCE_S = PATIENCE_MS / 1000
_ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
# Each command's name in Marionette, and its method and path in WebDriver.
_COMMANDS = {
    "Navigate": ("POST", "url"),
    "Refresh": ("POST", "refresh"),
    "Back": ("POST", "back"),
    "ExecuteScript": ("POST", "execute/sync"),
    "ElementClick": ("POST", "element/{id}/click"),
    "SetWindowRect": ("POST", "window/rect"),
}
_NO_CALLING_HOME = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.downloads.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "datareporting.usage.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "toolkit.telemetry.enabled": False,
    # For whatever those miss: no name is looked up, and no proxy is asked.
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
}


class Browser:
    def __init__(self, send, version):
        self.send, self.version = send, version

    def run(self, script, *arguments):
        return self.send("ExecuteScript", script=script, args=arguments)

    def find(self, selector):
        """Waits for an element to match."""
        script = "return document.querySelector(arguments[0])"
        return _eventually(lambda: self.run(script, selector), selector)

    def text(self, selector):
        return self.run("return arguments[0].textContent", self.find(selector))

    def click(self, selector):
        self.send("ElementClick", id=self.find(selector)[_ELEMENT])


@contextmanager
def webkit(folder):
    # The run is too short to repay optimising its WebAssembly.
    environment = {**_confined_to(folder), "JSC_useOMGJIT": "false"}
    screen = [find_program("Xvfb"), "-displayfd", "1", "-screen", "0", "1400x1000x24"]
    with _process([*screen, "-nolisten", "tcp"], environment, subprocess.PIPE) as xvfb:
        environment["DISPLAY"] = f":{int(xvfb.stdout.readline())}"
        port = _free_port()
        with _process([find_program("WebKitWebDriver"), f"--port={port}"], environment):
            _connect(port).close()

            def request(method, path, body=None):
                with closing(HTTPConnection(_LOOPBACK, port, timeout=_PATIENCE_S)) as connection:
                    connection.request(method, path, json.dumps(body) if method == "POST" else None)
                    response = connection.getresponse()
                    value = json.load(response)["value"]
                assert response.status == 200, value
                return value

            def send(command, **parameters):
                method, path = _COMMANDS[command]
                return request(method, f"{home}/{path.format(**parameters)}", parameters)

            session = request("POST", "/session", {"capabilities": {}})
            home = f"/session/{session['sessionId']}"
            try:
                yield Browser(send, session["capabilities"]["browserVersion"])
            finally:
                request("DELETE", home)


@contextmanager
def firefox(folder):
    port = _free_port()
    preferences = {**_NO_CALLING_HOME, "marionette.port": port}
    (folder / "user.js").write_text(
        "".join(f'user_pref("{name}", {json.dumps(to)});\n' for name, to in preferences.items())
    )
    command = [find_program("firefox"), "--headless", "--marionette", "--no-remote", "--profile"]
    environment = {**_confined_to(folder), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with (
        _process([*command, folder], environment),
        _connect(port) as connection,
        connection.makefile("rb") as stream,
    ):

        def receive():
            length = b"".join(iter(lambda: stream.read(1).strip(b":"), b""))
            return json.loads(stream.read(int(length)))

        def send(command, **parameters):
            message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
            connection.sendall(b"%d:%s" % (len(message), message))
            _, _, error, result = receive()
            assert not error, error
            return (result or {}).get("value", result)

        receive()
        yield Browser(send, send("NewSession")["capabilities"]["browserVersion"])


def _confined_to(folder):
    """An environment with no proxy, in which a browser keeps its files out of the user's home."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not (name.lower().endswith("_proxy") or name.startswith(("XDG_", "WAYLAND_")))
    }
    return {**kept, "HOME": str(folder)}


@contextmanager
def _process(command, environment, stdout=subprocess.DEVNULL):
    with subprocess.Popen(command, env=environment, stdout=stdout) as process:
        try:
            yield process
        finally:
            process.terminate()


def _free_port():
    with socket.create_server((_LOOPBACK, 0)) as server:
        return server.getsockname()[1]


def _connect(port):
    def attempt():
        with suppress(ConnectionRefusedError):
            return socket.create_connection((_LOOPBACK, port), _PATIENCE_S)

    return _eventually(attempt, "the browser to start")


def _eventually(attempt, awaited):
    """WebDriver has no events to wait on, so this asks again."""
    deadline = time.monotonic() + _PATIENCE_S
    while not (result := attempt()):
        assert time.monotonic() < deadline, f"Gave up waiting for {awaited}."
        time.sleep(0.02)
    return result
