"""How guests reach a host: on a home network, and through a proxy."""

import json
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from ifaddr import IP, Adapter
from websockets.exceptions import InvalidStatus

from sevens.cli import site
from sevens.rooms.limits import Rate
from sevens.rooms.network import addresses
from tests.guests import CODE, DICE
from tests.terminal import run

OTHER_ADAPTERS = [
    ("VMware Virtual Ethernet Adapter for VMnet8", "192.168.80.1"),
    ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
    ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
    ("Hyper-V Virtual Ethernet Adapter", "172.20.16.1"),
    ("TAP-Windows Adapter V9", "192.168.200.6"),
    ("Bluetooth Device (Personal Area Network)", "169.254.3.4"),
    ("utun3", "10.8.0.2"),
    ("docker0", "172.17.0.1"),
    ("lo", "127.0.0.1"),
]


def adapters(*named):
    return [Adapter(name, name, [IP(address, 24, name)]) for name, address in named]


def get(url, path, headers):
    connection = HTTPConnection(urlsplit(url).netloc)
    connection.request("GET", path, headers=headers)
    with connection.getresponse() as response:
        answer = response.status, response.read()
    connection.close()
    return answer


@pytest.mark.parametrize("address", ["192.168.1.20", "10.4.7.31", "172.20.10.2"])
@pytest.mark.parametrize("name", ["Intel(R) Wi-Fi 6 AX201 160MHz", "en0", "wlp2s0"])
def test_the_address_of_the_real_network_comes_first(name, address, monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(*OTHER_ADAPTERS, (name, address)))
    assert addresses("0.0.0.0")[:2] == [address, "192.168.137.1"]
    assert not {"127.0.0.1", "169.254.3.4"} & {*addresses("0.0.0.0")}
    assert addresses("127.0.0.1") == []


def test_the_terminal_and_an_open_invitation_follow_a_change_of_network(guest, monkeypatch, capsys):
    red = guest(make=DICE)
    assert red.next("invite")["address"] == f"{guest.url}#/room/{CODE}"
    found = iter(["192.168.1.20", "192.168.1.20", "10.4.7.31"])
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters(("en0", next(found))))
    monkeypatch.setattr(site, "_SECONDS_BETWEEN_LOOKS", 0)
    with pytest.raises(StopIteration):
        site._follow_the_network(guest.host, SimpleNamespace(server_address=("0.0.0.0", 7707)))
    assert capsys.readouterr().out.count("Play together at") == 2
    assert red.do("ping").next("invite")["address"] == f"http://10.4.7.31:7707/#/room/{CODE}"


@pytest.mark.parametrize(
    ("headers", "name"),
    [
        ({"Host": "192.168.1.20:7707"}, "kitchen.local"),
        ({"Host": "192.168.1.20:7707", "X-Forwarded-For": "203.0.113.5"}, ""),
        ({"Host": "example.org"}, ""),
        ({}, ""),
    ],
)
def test_only_a_guest_on_a_home_network_is_offered_the_hosts_name(
    guest, headers, name, monkeypatch
):
    monkeypatch.setattr("socket.gethostname", lambda: "Kitchen.lan")
    assert json.loads(get(guest.url, "/rooms", headers)[1])["local_name"] == name


def test_the_host_says_once_that_a_proxy_rewrites_host(guest, capsys):
    for _ in range(3):
        with pytest.raises(InvalidStatus):
            guest(origin="https://example.org")
    [line] = capsys.readouterr().err.splitlines()
    assert (
        f"'https://example.org', because its Host header is '{urlsplit(guest.url).netloc}'" in line
    )


def test_the_host_says_once_that_a_proxy_drops_the_upgrade(guest, capsys):
    assert [get(guest.url, f"/rooms/{CODE}", {})[0] for _ in range(2)] == [426, 426]
    [line] = capsys.readouterr().err.splitlines()
    assert "Upgrade and Connection" in line


@pytest.mark.parametrize("is_believed", [True, False])
def test_guests_have_their_own_limits_or_the_host_says_why(
    hosting, is_believed, monkeypatch, capsys
):
    monkeypatch.setenv("FORWARDED_ALLOW_IPS", "*" if is_believed else "192.0.2.1")
    guest = hosting(wrong_codes=Rate(1, 60))
    told = [guest(headers={"X-Forwarded-For": f"203.0.113.{n}"}).hear() for n in (5, 6)]
    assert "no room" in told[0]["closed"]
    assert (told[1]["busy"] is None) == is_believed
    assert capsys.readouterr().err.count("FORWARDED_ALLOW_IPS") == (0 if is_believed else 1)


@pytest.mark.parametrize("typed", ["example.org", "https://", "https://example.org/#/room"])
def test_a_public_address_that_guests_could_not_open_is_refused(typed, tmp_path):
    ran = run(f"sevens host --bind 127.0.0.1 --port 0 --data '{tmp_path}' --url '{typed}'")
    assert ran.status == 2
    assert "--url takes an address" in ran.err
