import errno
import os
from pathlib import Path

import pytest

from workbench import disk
from workbench.errors import Unreadable


def test_an_interrupted_write_leaves_the_old_file_and_no_draft(tmp_path, monkeypatch):
    def interrupt(_):
        raise KeyboardInterrupt

    disk.write(tmp_path / "a", "old")
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        disk.write(tmp_path / "a", "new")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_a_file_is_replaced_only_when_asked(tmp_path):
    disk.write(tmp_path / "a", "old")
    with pytest.raises(Unreadable, match="already exists"):
        disk.write(tmp_path / "a", "new", overwrite=False)
    assert (tmp_path / "a").read_text() == "old"


def test_a_link_is_written_through_and_a_pipe_is_left_alone(tmp_path):
    (tmp_path / "link").symlink_to("a")
    disk.write(tmp_path / "link", "new")
    assert (tmp_path / "a").read_text() == "new"
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(Unreadable, match="not a file"):
        disk.write(tmp_path / "pipe", "new")
    assert (tmp_path / "pipe").is_fifo()


def test_text_is_read_alike_from_any_system_and_other_encodings_are_named(tmp_path):
    path = tmp_path / "a"
    path.write_bytes("\ufeffZoë\r\nJon\r".encode())
    assert disk.read_text(path, 99) == "Zoë\nJon\n"
    path.write_bytes("Jon\nZoë".encode("latin-1"))
    with pytest.raises(Unreadable, match=r"line 2 .* not UTF-8"):
        disk.read_text(path, 99)


@pytest.fixture
def no_hard_links(monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EPERM, "Operation not permitted")

    monkeypatch.setattr(os, "link", refuse)


def test_without_hard_links_a_file_is_made_and_never_replaced(tmp_path, no_hard_links):
    disk.write(tmp_path / "a", "old", overwrite=False)
    with pytest.raises(Unreadable, match="already exists"):
        disk.write(tmp_path / "a", "new", overwrite=False)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_without_hard_links_a_failure_leaves_no_empty_file(tmp_path, no_hard_links, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, "Input/output error")

    monkeypatch.setattr(Path, "replace", fail)
    with pytest.raises(Unreadable, match="Input/output error"):
        disk.write(tmp_path / "a", "new", overwrite=False)
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664, 0o444])
def test_a_replaced_file_keeps_its_permissions(tmp_path, mode):
    path = tmp_path / "a"
    disk.write(path, "old")
    path.chmod(mode)
    disk.write(path, "new")
    assert (path.read_text(), path.stat().st_mode & 0o777) == ("new", mode)
