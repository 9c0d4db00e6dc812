"""verify.html gives the verdict that `verify` does."""

import codecs

from playwright.sync_api import expect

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
