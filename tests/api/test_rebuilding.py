"""A build replaces only what a build wrote, and keeps what the author chose."""

import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader

from tests.api.test_build import SOUND
from tests.support import records, run
from workbench import disk

SITE = Path("site")
URL = "https://example.org/seals/"
# Built by release 1.1.0 from SOUND with URL on letter paper, as `first` and then resealed as
# `seats`. The typeface is cut out of the pages.
SAMPLE = Path(__file__).parents[1] / "samples/folder-1.1.0.zip"
EDITIONS = ["public/notice.md", "public/card.md", "public/verify.html", "public/seats.pdf"]
EDITIONS += ["play/index.html", "seats-key.pdf"]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def build(*options, head="", folder=SITE):
    Path("seats.toml").write_text(f"{head}\n{SOUND}")
    return run("build", "seats.toml", "-o", folder, "--json", *options)


def built(*options, **how):
    result = build(*options, **how)
    assert result.exit_code == 0, result.output
    return records(result)[0]


def snapshot():
    return {path: path.is_file() and path.read_bytes() for path in SITE.rglob("*")}


def assert_refused(name, *options, **how):
    before, result = snapshot(), build(*options, **how)
    assert (result.exit_code, snapshot()) == (2, before)
    assert str(SITE / name) in result.stdout


def card():
    return (SITE / "public/card.md").read_text(encoding="utf-8")


def widths():
    return {round(PdfReader(path).pages[0].mediabox.width) for path in SITE.rglob("*.pdf")}


def pdfs():
    return sorted(path.name for path in SITE.rglob("*.pdf"))


@pytest.mark.parametrize("options", [(), ("--reseal",)])
@pytest.mark.parametrize("name", [*EDITIONS, "SHA256SUMS", ".editions.json", "public"])
def test_a_first_build_replaces_nothing(name, options):
    disk.write(SITE / name, f"{'0' * 64}  mine.zip\n")
    assert_refused(name, *options)


def test_another_folders_edition_is_not_taken_for_this_ones():
    shutil.unpack_archive(SAMPLE, SITE)
    built(folder="other")
    shutil.copy("other/play/index.html", SITE / "play")
    assert_refused("play/index.html")


@pytest.mark.parametrize("head", ["", 'version = "2.0.0"'])
def test_an_edited_edition_is_kept_and_no_seal_is_cut(head):
    built()
    disk.write(SITE / "public/card.md", card() + "My own rule.\n")
    assert_refused("public/card.md", head=head)
    (SITE / "public/card.md").unlink()
    assert built(head=head)["new"] == bool(head)


def test_line_ends_from_a_checkout_are_no_edit():
    built()
    before = card()
    disk.write(SITE / "public/card.md", before.replace("\n", "\r\n"))
    built()
    assert card() == before


def test_the_address_and_the_paper_stay_until_others_are_given():
    built("--reveal-url", URL, "--paper", "letter")
    again = built(head='version = "2.0.0"')
    address = URL + Path(again["reveal"]).name
    assert (f"<{address}>" in card(), widths()) == (True, {612})
    assert address in again["notes"][-2] and "letter" in again["notes"][-1]
    built("--no-reveal-url", "--paper", "a4")
    built()
    assert (URL in card(), widths()) == (False, {595})


def test_a_new_id_takes_the_pdfs_place_and_the_secrets_stay_private():
    first = built()
    for path in (SITE / "seats-key.pdf", Path(first["reveal"])):
        path.chmod(0o600)
    shutil.copy(SITE / "public/seats.pdf", SITE / "public/mine.pdf")
    drafts = [SITE / place / ".0123456789ab.part" for place in ("public", "play")]
    for draft in drafts:
        draft.touch()
    built()
    assert (SITE / "seats-key.pdf").stat().st_mode & 0o777 == 0o600
    second = built("--reseal", head='id = "chairs"')
    assert pdfs() == ["chairs-key.pdf", "chairs.pdf", "mine.pdf"]
    secrets = (SITE / "chairs-key.pdf", Path(second["reveal"]))
    assert {path.stat().st_mode & 0o777 for path in secrets} == {0o600}
    assert not any(draft.exists() for draft in drafts)


@pytest.mark.parametrize("head", ["", 'version = "2.0.0"'])
def test_a_folder_of_release_1_1_0_is_rebuilt_with_its_options(head):
    shutil.unpack_archive(SAMPLE, SITE)
    shutil.copy(SITE / "public/seats.pdf", SITE / "public/mine.pdf")
    again = built(head=head)
    assert again["new"] == bool(head)
    assert (f"<{URL}{Path(again['reveal']).name}>" in card(), widths()) == (True, {612})
    assert pdfs() == ["mine.pdf", "seats-key.pdf", "seats.pdf"]


def test_a_lost_record_of_the_editions_is_made_again():
    built("--reveal-url", "https://example.org/r.md", "--paper", "letter")
    before = snapshot()
    (SITE / ".editions.json").unlink()
    built()
    assert snapshot() == before


def test_a_record_that_names_another_file_is_refused():
    built()
    record = SITE / ".editions.json"
    record.write_text(record.read_text().replace("public/seats.pdf", "../seats.toml"))
    assert_refused(record.name)


def test_resealing_keeps_a_damaged_list_of_seals():
    built()
    text = (SITE / "SHA256SUMS").read_text() + f"{'0' * 64}  mine.zip\n"
    (SITE / "SHA256SUMS").write_text(text)
    built("--reseal")
    assert [path.read_text() for path in SITE.glob("*.damaged")] == [text]


@pytest.mark.parametrize("writes", [1, 2, 3, 6, 9])
def test_a_build_that_stops_can_be_run_again(monkeypatch, writes):
    built("--paper", "letter")
    write, done = disk.write, []

    def failing(path, *arguments, **options):
        if len(done) == writes:
            raise KeyboardInterrupt
        done.append(path)
        write(path, *arguments, **options)

    with monkeypatch.context() as patch:
        patch.setattr(disk, "write", failing)
        assert build("--reseal", head='id = "chairs"').exit_code == 130
    built("--reseal", head='id = "stools"')
    assert (pdfs(), widths()) == (["stools-key.pdf", "stools.pdf"], {612})


def test_a_folder_that_cannot_be_looked_into_is_named():
    [record] = records(build(folder="x" * 300))
    assert "too long" in record["errors"][0]["message"]
