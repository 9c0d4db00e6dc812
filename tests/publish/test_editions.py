"""What `publish` writes, and the card and the notice."""

import re
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from tests.publish import towers
from tests.publish.towers import HOSTILE, Site, words
from tests.support import records, run
from workbench.errors import Undecided, Unreadable
from workbench.publish import publish
from workbench.puzzle import Keeper
from workbench.puzzle.puzzle import RULES
from workbench.referee import Tower

PUBLIC = ["public/notice.md", "public/card.md", "public/verify.html"]


def markdown(text):
    return MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(text)


def blocks(card):
    return [token.content for token in markdown(card) if token.type == "fence"]


def contents(folder):
    return {p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*.*")}


def test_it_writes_six_files_and_the_same_bytes_each_time(site, tmp_path):
    written = publish(site("fair").reveal, towers.fair(), tmp_path)
    names = [*PUBLIC, "public/fair.pdf", "play/index.html", "fair-key.pdf"]
    assert written == [tmp_path / name for name in names]
    assert contents(tmp_path) == contents(site("fair").folder)


def test_public_editions_do_not_depend_on_the_answer(site, tmp_path):
    one, other = site("fair"), towers.seal(towers.fair(seed=1))
    assert one.reveal.answer != other.answer
    # The other puzzle's answer, meanings and ladder, under this one's name and commitment.
    publish(replace(other, text=one.reveal.text, name=one.reveal.name), towers.fair(1), tmp_path)
    assert contents(tmp_path / "public") == contents(one.folder / "public")


def test_every_edition_has_the_commitment_and_the_rules(site):
    fair = site("fair")
    played = [fair.text("public/card.md"), fair.text("play/index.html").replace("&#34;", '"')]
    printed = [words(fair.sheet), words(fair.key)]
    assert all("never both" in text and "never the same one" in text for text in printed)
    for text in played:
        assert all(rule in text for rule in RULES.values())
    for text in [*played, *printed, *map(fair.text, PUBLIC)]:
        assert re.search(rf"\b{fair.reveal.commitment}\b", text)
    assert fair.reveal.name in fair.text("public/notice.md")
    assert RULES["either"] not in site("ring").text("public/card.md")


def test_the_page_source_spoils_nothing(site):
    reveal, source = site("ring").reveal, site("ring").text("play/index.html")
    assert "| Meech |" in reveal.text and "| Meech |" not in source
    assert not any(step.reading[:40] in source for step in reveal.ladder.steps)


def test_wording_comes_from_the_file_and_all_else_from_the_reveal(site, tmp_path):
    edited = replace(
        towers.fair(),
        remarks=(),
        id="renamed",
        title="Another Title",
        setting="Another setting.",
        keeper=Keeper("Another Keeper"),
    )
    publish(site("fair").reveal, edited, tmp_path)
    again = Site(site("fair").reveal, tmp_path)
    for text in (again.text("public/card.md"), again.text("play/index.html"), words(again.sheet)):
        assert all(it in text for it in ("Another Title", "Another setting.", "This is secret 9."))
    assert "Another Keeper" in again.text("public/card.md")
    assert "game:fair m:market rules:2" in again.text("public/card.md")


def test_nothing_is_written_if_an_edition_fails(site, tmp_path, monkeypatch):
    monkeypatch.setattr("workbench.publish.pdf.answer_key", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        publish(site("fair").reveal, towers.fair(), tmp_path)
    assert contents(tmp_path) == {}


def test_the_key_is_written_when_the_walkthrough_is_undecided(site, tmp_path, monkeypatch):
    def undecided(_):
        raise Undecided("out of budget")

    monkeypatch.setattr("workbench.deduce.walkthrough.solving.solve", undecided)
    publish(site("fair").reveal, towers.fair(), tmp_path)
    key = words(Site(site("fair").reveal, tmp_path).key)
    assert "the work budget ran out" in key and "samovar" in key


@pytest.mark.parametrize("name", ["ring", "fair"])
def test_the_formats_on_the_card_are_the_referees(site, name, tmp_path):
    reveal = site(name).reveal
    _, ledger, save, result, opening, _ = blocks(site(name).text("public/card.md"))
    referee = Tower.sealed(reveal)
    assert opening.strip() == referee.ledger

    grid = reveal.puzzle.grid
    for line, column, value in grid.cells(reveal.answer)[:2]:
        referee.move(f"{line} {grid.columns[column].name} {grid.columns[column].values[value]}")
    referee.move("hint pair")
    board = referee.ledger.split(" | ")[1]
    blanks = {"t": 4, "k": 2, "s": 0, "p": 0, "r": 1, "g": 0, "board": board, "score": 0}
    blanks |= {"none|point|pair|reading": "pair", "repainted|spoiled|gave-up": "gave-up"}

    path = tmp_path / reveal.name
    path.write_text(reveal.text, encoding="utf-8")
    played = run("play", path, "--json", "--load", save.format_map(blanks), input="I give up\n")
    loaded, ended = records(played)
    assert loaded["ledger"] == referee.ledger == ledger.format_map(blanks).strip()
    assert ended["result"] == result.format_map(blanks).strip()


@pytest.mark.parametrize("name", ["public/card.md", "public/notice.md"])
def test_hostile_text_adds_no_markup(site, name):
    hostile, plain = (markdown(site(which).text(name)) for which in ("hostile", "ring"))

    def outline(tokens):
        return [t.tag for t in tokens if t.type in ("heading_open", "fence", "table_open", "hr")]

    def inline(tokens):
        return [child for token in tokens for child in token.children or ()]

    def marked(tokens):
        kinds = [child.type for child in inline(tokens)]
        return {
            kind: kinds.count(kind) for kind in ("link_open", "image", "strong_open", "em_open")
        }

    assert outline(hostile) == outline(plain) and marked(hostile) == marked(plain)
    assert "html_block" not in {token.type for token in hostile}
    assert {child.content for child in inline(hostile) if child.type == "html_inline"} <= {"<br>"}
    shown = "".join(child.content for child in inline(hostile))
    assert all(text in shown for text in (HOSTILE if "card" in name else HOSTILE[:1]))


@pytest.mark.parametrize("name", [*PUBLIC, "play/index.html"])
def test_no_edition_carries_a_terminal_escape(site, name):
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", site("hostile").text(name))


@pytest.mark.parametrize(
    ("given", "printed"),
    [
        ("https://example.org/a_b/r.md?x=1&y=*", "https://example.org/a_b/r.md?x=1&y=*"),
        ("http://example.org:8080/seals/", "http://example.org:8080/seals/{}"),
    ],
)
def test_the_card_gives_the_reveals_address(site, tmp_path, given, printed):
    reveal = site("fair").reveal
    publish(reveal, towers.fair(), tmp_path, reveal_url=given)
    card = Site(reveal, tmp_path).text("public/card.md")
    assert f"<{printed.format(reveal.name)}>" in card and "the host must" not in card
    assert "the host must give the model the file" in site("fair").text("public/card.md")


@pytest.mark.parametrize(
    "options",
    [
        {"paper": "a5"},
        *(
            {"reveal_url": url}
            for url in [
                "",
                "example.org/r.md",
                "javascript:alert(1)",
                "file:///r.md",
                "https://",
                "https://[",
                "https://example.org:port/",
                "https://example.org/a b",
                "https://example.org/r.md\n",
                "https://example.org/><script>",
                "https://me:secret@example.org/",
            ]
        ),
    ],
)
def test_bad_options_are_refused_before_anything_is_written(site, tmp_path, options):
    with pytest.raises(Unreadable, match=r"paper|address"):
        publish(site("fair").reveal, towers.fair(), tmp_path, **options)
    assert contents(tmp_path) == {}
