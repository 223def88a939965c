"""A seed gives the same result however the work is split."""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pytest

from sevens import SevensError, cards, dice, lab
from sevens.lab import dask_executor
from sevens.lab.processes import schedule
from tests.optional import needs_extras_in

BOTS = Path(__file__).with_name("bots.py")
RULES = dice.Rules(bust=True, target=30)


def with_numpy(view):
    import numpy

    return "stop" if numpy.random.rand() < 0.3 else "roll"


def contests(**venue):
    return [
        lab.match(["random", "house"], RULES, games=200_001, seed=1, **venue),
        lab.match(["random", "house", "easy"], cards.Rules(), games=10, seed=2, **venue),
        lab.match(
            [f"{BOTS}:moody", with_numpy, f"{BOTS}:dies_now_and_then"],
            RULES,
            games=2000,
            seed=3,
            **venue,
        ),
    ]


@pytest.fixture(scope="module")
def on_one_core():
    results = contests(workers=1)
    assert results[-1].forfeits[0].first_game > 30
    return results


def test_several_cores_give_the_same_result(on_one_core, monkeypatch):
    monkeypatch.setattr(schedule, "WORTH_A_PROCESS", 0)
    assert contests(workers=2) == on_one_core


def test_a_thread_pool_gives_the_same_result(on_one_core):
    with ThreadPoolExecutor(2) as executor:
        assert contests(executor=executor) == on_one_core


def test_a_process_pool_gives_the_same_result(on_one_core):
    with ProcessPoolExecutor(2, get_context("spawn")) as executor:
        assert contests(executor=executor) == on_one_core


def test_a_local_dask_cluster_gives_the_same_result_and_listens_on_loopback_alone(on_one_core):
    needs_extras_in("dask")
    import psutil

    with lab.dask_executor(workers=2) as executor:
        assert contests(executor=executor) == on_one_core
        processes = [psutil.Process(), *psutil.Process().children()]
        sockets = [socket for process in processes for socket in process.net_connections()]
        assert {each.laddr.ip for each in sockets if each.status == "LISTEN"} == {"127.0.0.1"}


def test_a_small_match_of_built_in_bots_starts_no_process(monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    assert lab.match(["easy", "house"], RULES, games=20, workers=8).complete


def test_a_dask_scheduler_without_sevens_is_named(monkeypatch):
    needs_extras_in("dask")
    from distributed import LocalCluster

    local = {"host": "127.0.0.1", "dashboard_address": None, "processes": True}
    with LocalCluster(
        n_workers=0, **local, scheduler_kwargs={"dashboard_address": "127.0.0.1:0"}
    ) as cluster:
        # The scheduler is in this process, and this is how Python hides a package.
        monkeypatch.setitem(sys.modules, "sevens", None)
        with (
            pytest.raises(SevensError, match="not installed on the scheduler"),
            dask_executor(cluster.scheduler_address),
        ):
            pass


def test_a_match_survives_a_profiler_that_keeps_frames_as_dasks_does():
    frames = []
    before = sys.getprofile()
    sys.setprofile(lambda frame, *_: frames.append(frame))
    try:
        # Rules of its own, so that the bots' tables have yet to grow.
        rules = dice.Rules(target=37, bust=True)
        result = lab.match(["strong", "house"], rules, games=20_000, seed=1, workers=1)
    finally:
        sys.setprofile(before)
    assert result == lab.match(["strong", "house"], rules, games=20_000, seed=1, workers=1)
