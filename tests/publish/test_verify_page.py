"""verify.html gives the verdict that `verify` does."""

import codecs

import pytest
from playwright.sync_api import expect

from tests.support import run
from workbench.errors import Unsound
from workbench.reveal import verify

DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "reveal.md"));
  document.body.dispatchEvent(new DragEvent("drop", {dataTransfer, bubbles: true}));
}"""


def address(site):
    return (site("fair").folder / "public/verify.html").as_uri()


def test_it_forgives_what_verify_forgives_and_nothing_else(site, visit, tmp_path):
    reveal, page = site("fair").reveal, visit(address(site))
    data = reveal.text.encode()
    crlf = data.replace(b"\n", b"\r\n")
    forgiven = [data, crlf, codecs.BOM_UTF8 + crlf, data[:-1], crlf[:-2]]
    refused = [data + b"\n", data.replace(b"\n", b"\r"), codecs.BOM_UTF8 * 2 + data, b" " + data]
    refused += [crlf.replace(b"\r", b"\r\r"), data.replace(b"Brno", b"Brna"), data + b"\xff", b""]
    for number, variant in enumerate(forgiven + refused):
        path = tmp_path / f"{number}.md"
        path.write_bytes(variant)
        page.fill("#pasted", "")
        page.set_input_files("#file", path)
        try:
            found, verdict = verify(path, reveal.commitment).commitment, "holds"
        except Unsound as error:
            found, verdict = str(error).split()[-1], "broken"
        assert (verdict == "holds") == (variant in forgiven)
        expect(page.locator("#found")).to_have_text(found)
        expect(page.locator("#seal-check")).to_have_attribute("data-verdict", verdict)


def test_a_reveal_may_be_pasted_or_dropped_and_the_commitment_must_be_whole(site, visit):
    reveal, page = site("fair").reveal, visit(address(site))
    verdict = page.locator("#seal-check")
    page.fill("#pasted", reveal.text.rstrip())
    expect(verdict).to_contain_text("The seal holds")
    page.evaluate(DROP, reveal.text + "more")
    expect(verdict).to_contain_text("No match")
    page.evaluate(DROP, reveal.text)
    expect(verdict).to_contain_text("The seal holds")
    for commitment, words in [
        (reveal.commitment[:16], "all 64"),
        (f" {reveal.commitment.upper()}\n", "The seal holds"),
        ("0" * 64, "No match"),
    ]:
        page.fill("#commitment", commitment)
        expect(verdict).to_contain_text(words)


def test_it_says_so_when_the_browser_cannot_hash(site, visit):
    page = visit(address(site), "delete Crypto.prototype.subtle")
    page.fill("#pasted", site("fair").reveal.text)
    expect(page.locator("#seal-check")).to_contain_text("Not checked")


def test_a_file_that_is_edited_and_chosen_again_is_judged_again(site, visit, tmp_path):
    reveal, page = site("fair").reveal, visit(address(site))
    path, verdict = tmp_path / "mine.md", page.locator("#seal-check")
    # Given the same path twice, the browser itself decides whether that is a change.
    devtools = page.context.new_cdp_session(page)
    chooser = devtools.send("Runtime.evaluate", {"expression": "document.querySelector('#file')"})
    choice = {"files": [str(path)], "objectId": chooser["result"]["objectId"]}
    for text, words in [(reveal.text, "holds"), (reveal.text.replace("Brno", "Brna"), "No match")]:
        path.write_text(text, encoding="utf-8")
        devtools.send("DOM.setFileInputFiles", choice)
        expect(verdict).to_contain_text(words)
    expect(verdict).to_contain_text("mine.md")
    path.unlink()
    page.fill("#commitment", page.inner_text("#found"))
    expect(verdict).to_contain_text("The seal holds")


def test_several_files_get_no_verdict(site, visit):
    page = visit(address(site))
    page.evaluate(
        DROP.replace("  document", 'dataTransfer.items.add(new File([], "b"));document'),
        site("fair").reveal.text,
    )
    expect(page.locator("#seal-check")).to_contain_text("one at a time")


def test_the_verdict_is_in_sight_on_a_phone(site, visit):
    page = visit(address(site), viewport={"width": 320, "height": 568})
    data = site("fair").reveal.text.encode()
    page.set_input_files("#file", {"name": "a" * 99, "mimeType": "text/plain", "buffer": data})
    expect(page.locator("#seal-check")).to_contain_text("The seal holds")
    for part in ("#seal-check", "#found"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("pasted", "verdict"),
    [
        ("{a}\n{b}", "holds"),
        ("{a} \r\n  {b}\n", "holds"),
        ("{a}{b}  reveal-0123456789ab.md\n", "holds"),
        ("{a}\n{b} *a.md", "holds"),
        ("SHA256 (reveal.md) = {a}{b}", "holds"),
        ("```\n{a}{b}\n```", "holds"),
        ("{b}\n{a}", "broken"),
        ("{a}{b}0", "unchecked"),
        ("{a}{b:.31}  a.md", "unchecked"),
        ("{a}{b}  one.md\n{b}{a}  two.md", "unchecked"),
    ],
)
def test_page_and_command_take_a_commitment_as_it_is_pasted(site, visit, tmp_path, pasted, verdict):
    reveal, page = site("fair").reveal, visit(address(site))
    pasted = pasted.format(a=reveal.commitment[:32], b=reveal.commitment[32:])
    page.fill("#commitment", pasted)
    page.fill("#pasted", reveal.text)
    expect(page.locator("#seal-check")).to_have_attribute("data-verdict", verdict)
    path = tmp_path / reveal.name
    path.write_text(reveal.text, encoding="utf-8")
    status = run("verify", path, "--commitment", pasted).exit_code
    assert status == ["holds", "broken", "unchecked"].index(verdict)
