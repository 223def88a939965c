"""Settings for the whole suite, and the built site for the tests that need it."""

import pytest
from hypothesis import HealthCheck, settings

from builder import STATIC
from builder.steps import copy_site
from tests.optional import LEFT_OUT

settings.register_profile(
    "seeded", derandomize=True, deadline=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


def pytest_terminal_summary(terminalreporter):
    reasons = (str(each.longrepr[-1]) for each in terminalreporter.stats.get("skipped", []))
    for reason in sorted({reason.partition(LEFT_OUT)[2] or reason for reason in reasons}):
        terminalreporter.write_sep("!", f"TESTS LEFT OUT: {reason}", red=True, bold=True)


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A copy of the built site, which a build running meanwhile cannot disturb."""
    if not STATIC.exists():
        pytest.fail("The site is not built. Run `python -m builder --tools`.")
    folder = tmp_path_factory.mktemp("site")
    copy_site(folder)
    return folder
