"""WebKit and Firefox as the system packages them, which Playwright cannot drive.

Selenium drives WebKit. For Firefox it would need geckodriver, which Debian does not package, so
Mozilla's own client drives that.
"""

import os
import subprocess
from contextlib import contextmanager
from unittest.mock import patch

from marionette_driver.marionette import Marionette
from selenium import webdriver

from builder.other_browsers import find_program
from tests.browser.harness import PATIENCE_MS

# Firefox calls home unless it can look up no name and ask no proxy.
_NO_NETWORK = {"network.dns.disabled": True, "network.proxy.type": 0, "network.trr.mode": 5}


class Browser:
    """What the two clients have in common, by CSS selector."""

    def __init__(self, client, visit):
        self.client = client
        self.visit = visit

    def find(self, selector):
        """Waits for an element to match."""
        return self.client.find_element("css selector", selector)

    def text(self, selector):
        return self.find(selector).get_property("textContent")

    def click(self, selector):
        self.find(selector).click()

    def run(self, script):
        return self.client.execute_script(script)


@contextmanager
def webkit(folder):
    with _screen() as display, _confined_to(folder):
        # The run is too short to repay optimising its WebAssembly.
        os.environ.update(DISPLAY=display, JSC_useOMGJIT="false")
        service = webdriver.WebKitGTKService(find_program("WebKitWebDriver"))
        with webdriver.WebKitGTK(service=service) as client:
            client.implicitly_wait(PATIENCE_MS / 1000)
            yield Browser(client, client.get)


@contextmanager
def firefox(folder):
    with _confined_to(folder):
        # Without this, Firefox ignores the client's order to fetch no remote settings.
        os.environ["MOZ_REMOTE_SETTINGS_DEVTOOLS"] = "1"
        client = Marionette(
            app="fxdesktop",
            bin=find_program("firefox"),
            port=0,
            headless=True,
            prefs=_NO_NETWORK,
            workspace=str(folder),
            gecko_log=str(folder),
        )
        try:
            client.start_session()
            client.timeout.implicit = PATIENCE_MS / 1000
            yield Browser(client, client.navigate)
        finally:
            client.cleanup()


@contextmanager
def _screen():
    """A virtual screen, since WebKitGTK has no headless mode. Gives its name."""
    options = ["-displayfd", "1", "-screen", "0", "800x800x24", "-nolisten", "tcp"]
    with subprocess.Popen([find_program("Xvfb"), *options], stdout=subprocess.PIPE) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


def _confined_to(folder):
    """An environment with no proxy, in which a browser keeps its files out of the user's home."""
    kept = {
        name: value
        for name, value in os.environ.items()
        if not (name.lower().endswith("_proxy") or name.startswith(("XDG_", "WAYLAND_")))
    }
    return patch.dict(os.environ, {**kept, "HOME": str(folder)}, clear=True)
