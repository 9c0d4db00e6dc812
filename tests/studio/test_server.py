"""The guards, each on a studio that the test has started on loopback."""

import json
import signal
import subprocess
import sys
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from tests.support import run
from workbench.studio.server import MOST_BYTES


def fetch(address, body=None, path=None, **headers):
    parts = urlsplit(address)
    connection = HTTPConnection(parts.hostname, parts.port)
    whole = path or parts.path + "ask" * (body is not None)
    connection.request("GET" if body is None else "POST", whole, body, headers)
    with connection.getresponse() as response:
        return response.status, response.read().decode()


def test_the_printed_address_opens_the_page_and_ctrl_c_stops_it(tmp_path):
    (file := tmp_path / "my draft.toml").write_text("")
    command = [sys.executable, "-m", "workbench", "studio", file, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as it:
        try:
            address = it.stdout.readline().strip()
            status, page = fetch(address)
        finally:
            it.send_signal(signal.SIGINT)
        assert "Traceback" not in it.stderr.read()
    assert address.startswith("http://127.0.0.1:") and address.endswith("/#my%20draft.toml")
    assert status == 200 and "default-src 'none'" in page and it.returncode == 130


def test_only_its_own_page_is_answered(address):
    parts, create = urlsplit(address), '{"do": "create", "form": {"title": "Intruder"}}'
    for path in ("/", "/ask", "/wrong/", "/wrong/ask", "/%C3%A9/ask", parts.path[:-2] + "/ask"):
        assert fetch(address, create, path)[0] in (403, 404, 405)
        assert fetch(address, None, path)[0] in (403, 404, 405)
    for headers in (
        {"Host": f"example.test:{parts.port}"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Origin": f"http://127.0.0.1:{parts.port + 1}"},
    ):
        assert fetch(address, create, **headers)[0] == fetch(address, **headers)[0] == 403
    status, listing = fetch(address, '{"do": "list"}', Origin=f"http://{parts.netloc}")
    assert status == 200 and "Intruder" not in listing


def test_a_request_is_bounded_even_if_it_gives_no_length(address):
    assert fetch(address, b" " * (MOST_BYTES + 1))[0] == 413
    assert fetch(address, iter([b" " * MOST_BYTES, b" "]))[0] == 413


@pytest.mark.parametrize(
    "body",
    [
        *("", "[]", "{", "[" * 5000, '{"do": "\\ud800"}', '{"do": []}', '{"do": "_summary"}'),
        *('{"do": "open"}', '{"do": "list", "self": 1}', '{"do": "check", "name": 1, "text": 2}'),
        '{"do": "create", "form": {"remarks": [{"text": "A.", "was": 7}]}}',
    ],
    ids=lambda body: body[:40],
)
def test_a_senseless_request_gets_an_answer_in_words(address, body):
    assert json.loads(fetch(address, body)[1])["status"] == "unreadable"


def test_a_bad_place_or_a_busy_port_is_named(address, tmp_path):
    (notes := tmp_path / "notes.md").touch()
    for arguments, cause in (
        ([tmp_path / "nowhere"], "no file or folder"),
        ([notes], "is no puzzle"),
        ([tmp_path, "--port", urlsplit(address).port], "cannot listen"),
    ):
        result = run("studio", *arguments, "--no-browser")
        assert result.exit_code == 2 and cause in " ".join(result.stderr.split())
