"""Holds the workflows and the container's files to the commands that they use."""

import json
import os
import re
import shlex
import subprocess
import sys
import tomllib

import yaml

from builder import LANGUAGES, ROOT, SOURCE, WEB
from builder.other_browsers import _PROGRAMS
from sevens.cli.site import DEFAULT_PORT
from tests.guests import CODE, DICE, Guest
from tests.ports import taken_port
from tests.terminal import run

DOCKERFILE = (ROOT / "Dockerfile").read_text()
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


def instruction(name):
    return re.findall(f"^{name} (.*)", DOCKERFILE, re.MULTILINE)[-1]


def steps(workflow, job):
    return yaml.safe_load((ROOT / ".github/workflows" / workflow).read_text())["jobs"][job]["steps"]


def test_the_publishing_workflow_uploads_a_site_that_knows_its_address(site, tmp_path, monkeypatch):
    *_, build, upload = steps("publish.yml", "build")
    address = "https://example.org/sevens/"
    monkeypatch.chdir(tmp_path)
    ran = run(build["run"].replace("python3 play.py", "sevens").replace("$ADDRESS", address))
    assert ran.status == 0, ran.err
    assert address in (tmp_path / upload["with"]["path"] / "sitemap.xml").read_text("utf-8")


def test_the_checking_workflow_installs_the_browser_that_the_runner_lacks():
    *before, last = (step.get("run", "") for step in steps("check.yml", "check"))
    assert last == "python3 check.py"
    assert {*_PROGRAMS["webkit"].values()} <= {*" ".join(before).split()}


def test_the_image_is_sent_all_that_the_package_is_built_from():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    folders = [SOURCE.name, WEB.name, LANGUAGES.name, "builder"]
    needed = {"pyproject.toml", project["readme"], *project["license-files"], *folders}
    assert set(re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE)) == needed


def test_only_caddy_reaches_the_host_which_is_not_root_and_keeps_its_rooms():
    start = json.loads(instruction("ENTRYPOINT"))
    assert int(instruction("USER")) > 0
    assert start[start.index("--data") + 1] == instruction("VOLUME")
    assert SERVICES["sevens"]["volumes"] == [f"rooms:{instruction('VOLUME')}"]
    assert int(instruction("EXPOSE")) == DEFAULT_PORT
    assert f":sevens:{instruction('EXPOSE')}}}" in (ROOT / "Caddyfile").read_text()
    assert "ports" not in SERVICES["sevens"]


def test_the_images_command_starts_a_healthy_host_that_invites_to_its_domain(site, tmp_path):
    with taken_port() as spare:
        port = str(spare.getsockname()[1])
    start = shlex.join([*json.loads(instruction("ENTRYPOINT"))[1:], *SERVICES["sevens"]["command"]])
    start = re.sub(r"\$\{SEVENS_DOMAIN.*?\}", "example.org", start)
    start = start.replace(instruction("VOLUME"), shlex.quote(str(tmp_path)))
    here = ["--bind", "127.0.0.1", "--port", port]
    command = [sys.executable, "-m", "sevens", *shlex.split(start), *here]
    *_, check = json.loads(instruction("HEALTHCHECK").partition("CMD")[2])
    health = [sys.executable, "-c", check.replace(instruction("EXPOSE"), port)]
    environment = os.environ | SERVICES["sevens"]["environment"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=environment) as host:
        try:
            assert b"at https://example.org/#/room " in host.stdout.readline()
            assert subprocess.call(health) == 0
            red = Guest(f"http://127.0.0.1:{port}/", make=DICE)
            assert red.next("invite")["address"] == f"https://example.org/#/room/{CODE}"
            red.socket.close()
        finally:
            host.kill()
