"""From a keystroke's request to the verdict: a save and then a check, as the page sends them."""

import json
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from http.client import HTTPConnection
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import workbench
from benchmarks.measure import duration

HEADS = ("Size", "Keystrokes", "Median", "95th percentile", "Slowest")
SEEDS = range(1, 6)

Ask = Callable[..., dict[str, Any]]


def rows(scratch: Path) -> Iterator[tuple[object, ...]]:
    command = [sys.executable, "-m", "workbench", "studio", scratch, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            ask = _asking(server.stdout.readline().strip())
            for size in ("5x5", "10x10"):
                times = [each for seed in SEEDS for each in _retyping(ask, size, seed)]
                figures = statistics.median(times), statistics.quantiles(times, n=20)[-1]
                yield size, len(times), *map(duration, (*figures, max(times)))
        finally:
            server.terminate()


def _asking(address: str) -> Ask:
    parts = urlsplit(address)
    connection = HTTPConnection(parts.netloc)

    def ask(do: str, **given: object) -> dict[str, Any]:
        connection.request("POST", f"{parts.path}ask", json.dumps({"do": do, **given}).encode())
        return json.load(connection.getresponse())

    return ask


def _retyping(ask: Ask, size: str, seed: int) -> Iterator[float]:
    """The last remark of a new puzzle, a letter at a time. Until it is whole, solutions abound."""
    opened = ask("create", text=workbench.write_puzzle(workbench.generate(size, seed, "any")))
    name, text, form = opened["name"], opened["text"], opened["form"]
    ask("check", name=name, text=text)
    remark = form["remarks"][-1]
    whole = remark["text"]
    for length in range(1, len(whole) + 1):
        remark["text"] = whole[:length]
        start = time.perf_counter()
        text = ask("save", name=name, base=text, form=form)["text"]
        verdict = ask("check", name=name, text=text)["verdict"]
        yield time.perf_counter() - start
    assert verdict == "unique"
