"""Workers that are killed, lost or of the wrong release. Every cluster here is on loopback."""

import os
import shutil
import signal
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest

import workbench
from workbench.author.bulk.workers import in_order

PACKAGE = Path(workbench.__file__).parent
NEW = (
    sys.executable,
    "-m",
    "workbench",
    "new",
    "--grade",
    "any",
    "--size",
    "4x3",
    "--seed",
    "11",
    "--json",
)
SCHEDULER = """
import asyncio, distributed
async def main():
    async with distributed.Scheduler(host="127.0.0.1", dashboard_address="127.0.0.1:0") as s:
        print(s.address, flush=True)
        await s.finished()
asyncio.run(main())
"""
WORKER = """
import asyncio, distributed, sys
class Absent:
    def find_spec(self, name, *_):
        if name == "workbench":
            raise ModuleNotFoundError("No module named 'workbench'", name=name)
if sys.argv[2] == "absent":
    sys.meta_path.insert(0, Absent())
sys.path.insert(0, sys.argv[2])
async def main():
    here = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": "."}
    async with distributed.Worker(sys.argv[1], nthreads=1, **here) as w:
        print(w.address, flush=True)
        await w.finished()
asyncio.run(main())
"""
HALF_SENT = """
import os, signal
from multiprocessing.connection import Connection
from workbench.author.bulk.workers import in_order
from workbench.errors import WorkbenchError

def job(index):
    def send_half(self, data):
        os.write(self.fileno(), data[: len(data) // 2])
        os.kill(os.getpid(), signal.SIGKILL)
    Connection._send = send_half
    return bytes(1000)

if __name__ == "__main__":
    try:
        list(in_order(job, range(8), 1, 2))
    except WorkbenchError as error:
        print(error)
"""


class Cluster:
    def __init__(self, stack, folder):
        self.stack, self.folder = stack, folder
        self.scheduler, self.address = self._server(SCHEDULER)

    def _start(self, *command, **options):
        process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options)
        self.stack.enter_context(process)
        self.stack.callback(process.kill)
        return process

    def _server(self, *script):
        options = {"cwd": self.folder, "stderr": subprocess.DEVNULL}
        process = self._start(sys.executable, "-c", *script, **options)
        return process, process.stdout.readline().strip()

    def worker(self, kind):
        home = "absent" if kind == "absent" else self.folder / kind
        if kind != "absent":
            copy = shutil.copytree(PACKAGE, home / "workbench")
            theme = copy / "author/themes/tower.toml"
            if kind == "edited":
                theme.write_bytes(theme.read_bytes() + b"# edited\n")
            if kind == "older":
                (copy / "author/bulk/release.py").unlink(missing_ok=True)
        return self._server(WORKER, self.address, home)

    def new(self, count):
        options = ("--count", str(count), "--scheduler", self.address)
        return self._start(*NEW, *options, stderr=subprocess.PIPE)


@pytest.fixture
def cluster(tmp_path):
    with ExitStack() as stack:
        yield Cluster(stack, tmp_path)


@pytest.mark.parametrize(
    ("kind", "cause"),
    [
        ("absent", "does not have workbench"),
        ("edited", "has another release of workbench"),
        ("older", "has another release of workbench"),
    ],
)
def test_a_wrong_worker_is_named_and_given_no_work(cluster, kind, cause):
    worker, address = cluster.worker(kind)
    new = cluster.new(4)
    made, said = new.communicate(timeout=60)
    assert (new.returncode, made, worker.poll()) == (1, "", None)
    assert f"worker at {address} {cause}" in said
    assert "Traceback" not in said


@pytest.mark.parametrize("kind", ["absent", "edited"])
def test_a_wrong_worker_that_joins_later_stops_the_run(cluster, kind):
    cluster.worker("same")
    new = cluster.new(10**6)
    assert new.stdout.readline()
    _, address = cluster.worker(kind)
    _, said = new.communicate(timeout=60)
    assert new.returncode == 1
    assert f"worker at {address}" in said


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGINT])
def test_a_lost_scheduler_is_told_in_words(cluster, stop):
    cluster.worker("same")
    new = cluster.new(10**6)
    assert new.stdout.readline()
    cluster.scheduler.send_signal(stop)
    _, said = new.communicate(timeout=90)
    assert new.returncode == 1
    assert f"lost the Dask scheduler at {cluster.address}" in said
    assert "Traceback" not in said


def test_a_local_worker_killed_while_it_sends_ends_the_run(tmp_path):
    (script := tmp_path / "half.py").write_text(HALF_SENT)
    options = {"env": {**os.environ, "PYTHONPATH": str(PACKAGE.parent)}, "timeout": 60}
    assert "a worker was killed" in subprocess.check_output(
        [sys.executable, script], text=True, **options
    )


def test_more_workers_than_windows_can_wait_on_at_once(monkeypatch):
    assert list(in_order(abs, range(2), 1, 2)) == [0, 1]  # imports happen on the true platform
    monkeypatch.setattr(sys, "platform", "win32")
    assert list(in_order(abs, range(70), 1, 62)) == list(range(70))
