"""The page, in Chromium."""

import tomllib
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support import run

expect.set_options(timeout=20_000)

# It lists no values, and has a guess, a refused clue and a conflict.
BROKEN = """\
{}

Ida, Jon and Kit went to the orchard.

1. Ida picked the plum.
2. Jon does not have the lime.
3. Kit has the plum.
4. Lime Jon the of fig or.
"""
SOUND = """\
# Mine.
title = "Fruit"
remarks = [
  "Ida has the plum.",  # first
  "Jon does not have the lime.",
]

[columns]
name = ["Ida", "Jon", "Kit"]
fruit = ["fig", "lime", "plum"]
"""


@pytest.fixture
def context(browser):
    """No page may raise an error, or ask for anything from elsewhere."""
    context, trouble = browser.new_context(viewport={"width": 1024, "height": 700}), []
    context.on("weberror", lambda error: trouble.append(error.error))
    context.on("request", lambda it: "//127.0.0.1:" in it.url or trouble.append(it.url))
    yield context
    context.close()
    assert trouble == []


@pytest.fixture
def file(home, request):
    (path := home / f"{request.node.name[5:40]}.toml").write_text(SOUND)
    return path


def opened(context, address, file):
    page = context.new_page()
    page.goto(f"{address}#{file.name}")
    finds(page, "Sound")
    return page


def finds(page, words):
    expect(page.locator("#verdict")).to_contain_text(words)


def button(page, name):
    return page.get_by_role("button", name=name).first


def remark(page, number):
    return page.get_by_role("textbox", name=f"Remark {number}", exact=True)


def is_accessible(page, axe):
    page.evaluate(axe)
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
        assert [(v["id"], [node["html"] for node in v["nodes"]]) for v in found] == []


def is_sealed(page, home, name):
    expect(page.locator("#sealed")).to_contain_text("These hold the answer")
    [reveal] = (home / "sealed" / name).glob("reveal-*.md")
    assert run("verify", reveal, "--commitment", page.inner_text(".hash")).exit_code == 0
    assert run("check", home / f"{name}.toml").exit_code == 0


def test_a_broken_paste_is_taken_to_a_seal_by_pointer(context, address, home, axe):
    page = context.new_page()
    page.goto(address)
    expect(page.locator("#shelf li").first).to_be_visible()
    is_accessible(page, axe)
    page.click("text=Paste a puzzle")
    page.fill("#pasted", BROKEN.format("By Pointer"))
    button(page, "Read it").click()
    expect(page.get_by_label("Values of column 1")).to_have_value("Ida, Jon, Kit")
    page.get_by_label("Name of column 2").fill("fruit")
    page.get_by_label("Values of column 2").fill("")
    for word in ("plum", "orchard", "lime", "fig", "orchard"):
        page.locator(".word", has_text=word).first.click()
    expect(page.get_by_label("Values of column 2")).to_have_value("plum, lime, fig")
    is_accessible(page, axe)
    button(page, "Use these columns").click()

    finds(page, "No solution, without remark 4")
    expect(page.locator("[data-state=conflict]")).to_have_count(2)
    is_accessible(page, axe)
    button(page, "It states nothing").click()
    expect(page.locator("#finding")).not_to_contain_text("without")
    button(page, "Yes to all").click()
    expect(page.locator("#finding")).to_have_text("No solution")
    button(page, "Apply repair 1").click()
    finds(page, "Spare")
    page.click("#tab-answer")
    button(page, "Fill in what is settled").click()
    expect(page.locator("#answer-note")).to_have_text("This is the one solution.")
    for tab in ("walkthrough", "ladder"):
        page.click(f"#tab-{tab}")
        expect(page.locator(f"#{tab} li").first).to_be_visible()
    button(page, "Play the draft").click()
    expect(page.frame_locator("iframe").locator("h1")).to_have_text("By Pointer")
    button(page, "Back to the studio").click()
    page.click("#tab-seal")
    button(page, "Seal it").click()
    is_sealed(page, home, "by-pointer")
    is_accessible(page, axe)
    with page.expect_download() as fetched:
        button(page, "Download by-pointer-key.pdf").click()
    key = home / "sealed/by-pointer/by-pointer-key.pdf"
    assert fetched.value.path().read_bytes() == key.read_bytes()
    with context.expect_page() as tab:
        button(page, "Open index.html").click()
    expect(tab.value.locator("h1")).to_have_text("By Pointer")


def test_and_by_keyboard_alone(context, address, home):
    page = context.new_page()
    page.goto(address)
    keys = page.keyboard

    def reach(target, key="Tab"):
        expect(target).to_be_visible()
        element = target.element_handle()
        for _ in range(90):
            if element.evaluate("it => it === document.activeElement"):
                return
            keys.press(key)
        pytest.fail(f"{key} never reaches {target}")

    def press(target, key="Tab"):
        reach(target, key)
        keys.press("Enter")

    press(page.get_by_role("link", name="Paste a puzzle"))
    reach(page.locator("#pasted"))
    keys.insert_text(BROKEN.format("By Keyboard"))
    press(button(page, "Read it"))
    reach(page.get_by_label("Name of column 2"))
    for text in ("fruit", "fig, lime, plum"):
        keys.press("ControlOrMeta+a")
        keys.type(text)
        keys.press("Tab")
    press(button(page, "Use these columns"))
    press(button(page, "Say it plainly"))
    keys.type("Jon has the fig.")
    expect(page.locator("#clues .note").nth(3)).to_contain_text("the fig")
    press(button(page, "Yes to all"))
    expect(page.locator("#finding")).to_have_text("No solution")
    press(button(page, "Remove remark 3"), "Shift+Tab")
    finds(page, "Sound")
    reach(page.locator("#tab-grid"))
    keys.press("End")
    press(button(page, "Seal it"))
    is_sealed(page, home, "by-keyboard")


def test_edits_are_saved_and_undone_and_a_switch_changes_no_file(context, address, file):
    page = opened(context, address, file)
    page.get_by_label("Use remark 2").click()
    finds(page, "2 solutions, without remark 2")
    page.get_by_label("Use remark 2").click()
    assert file.read_text() == SOUND
    remark(page, 1).press("Alt+ArrowDown")
    remark(page, 1).fill(markup := "<img src=x onerror=alert(1)> & <b>Kit</b>")
    expect(page.locator("#clues li").first).to_have_attribute("data-state", "refused")
    assert f'"{markup}",\n  "Ida has the plum.",  # first' in file.read_text()
    assert page.locator("main img").count() == 0
    for _ in range(2):
        page.keyboard.press("ControlOrMeta+z")
    expect(remark(page, 1)).to_have_value("Ida has the plum.")
    assert file.read_text() == SOUND
    button(page, "Redo").click()
    expect(remark(page, 2)).to_have_value("Ida has the plum.")


def test_a_change_made_elsewhere_is_taken_up_and_never_overwritten(context, address, file):
    page = opened(context, address, file)
    file.write_text(SOUND.replace("Fruit", "Theirs"))
    expect(page.get_by_label("Title", exact=True).last).to_have_value("Theirs")

    def theirs_first(route):
        if route.request.post_data_json["do"] == "save":
            file.write_text(SOUND.replace("Fruit", "Theirs again"))
        route.continue_()

    page.route("**/ask", theirs_first)
    remark(page, 3).fill("Kit has the lime.")
    button(page, "Keep mine as a copy").click()
    expect(page.locator("#file-name")).to_have_text("theirs.toml")
    assert file.read_text() == SOUND.replace("Fruit", "Theirs again")
    assert "Kit has the lime." in file.with_name("theirs.toml").read_text()


def test_late_work_replaces_nothing_and_slow_work_blocks_nothing(context, address, file):
    page, held = opened(context, address, file), []

    def hold(route):
        asked = route.request.post_data_json
        slow = asked["do"] == "finish" or (asked["do"] == "check" and "Kit has" in asked["text"])
        held.append(route) if slow else route.continue_()

    page.route("**/ask", hold)
    remark(page, 2).fill("Kit has the plum.")
    expect(page.locator(".working")).to_be_visible()
    remark(page, 2).fill("Jon does not have the plum.")
    finds(page, "2 solutions")
    held.pop().continue_()
    button(page, "Finish it").click()
    button(page, "Cancel").click()
    button(page, "Finish it").click()
    remark(page, 3).fill("Ida does not have the fig.")
    expect(page.locator("#clues .note").nth(2)).to_contain_text("fig")
    held.pop().continue_()
    expect(page.locator("#notices")).to_contain_text("not applied")
    finds(page, "2 solutions")
    assert len(tomllib.loads(file.read_text())["remarks"]) == 3
    page.unroute("**/ask")
    button(page, "Finish it").click()
    finds(page, "Sound")


def test_typing_outlives_the_server(context, running, tmp_path):
    (file := tmp_path / "fruit.toml").write_text(SOUND)
    with running(tmp_path) as address:
        page = opened(context, address, file)
    remark(page, 1).fill("Ida has the fig.")
    expect(page.locator("#trouble")).to_contain_text("has stopped")
    finds(page, "Not checked")
    page.close()
    with running(tmp_path, urlsplit(address).port) as address:
        opened(context, address, file)
    assert file.read_text() == SOUND.replace("Ida has the plum", "Ida has the fig")


def test_an_emptied_remark_leaves_the_verdict_and_is_undone_alone(context, address, file):
    page = opened(context, address, file)
    remark(page, 1).fill("Kit has the plum.")
    remark(page, 2).fill("")
    finds(page, "2 solutions")
    remark(page, 2).fill("Jon has the fig.")
    finds(page, "Sound")
    remark(page, 2).fill("")
    page.keyboard.press("ControlOrMeta+z")
    expect(remark(page, 2)).to_have_value("Jon has the fig.")
    finds(page, "Sound")


def test_a_file_that_is_broken_or_gone_is_not_called_sound_and_can_be_kept(context, address, file):
    page = opened(context, address, file)
    file.write_text('title = "')
    expect(page.locator("#trouble")).to_contain_text("line 1")
    page.get_by_label("Use remark 2").dblclick()
    finds(page, "Not checked")
    file.write_text(SOUND)
    finds(page, "Sound")
    file.unlink()
    button(page, "Keep mine as a copy").click()
    expect(page.locator("#file-name")).to_have_text("fruit.toml")
    assert file.with_name("fruit.toml").read_text() == SOUND


def test_the_answer_holds_together_as_names_and_columns_move(context, address, file):
    file.write_text(f'answer = [["plum"], ["fig"], ["lime"]]\n{SOUND}')
    page = opened(context, address, file)
    for names in ("Jon, Kit", "Jon, Kit, Ida", "Jon, Kat, Ida"):
        page.get_by_label("Values of column 1").fill(names)
    expect(page.locator("#settled")).to_contain_text("Kat")
    lines = [["Jon", "fig"], ["Kat", "lime"], ["Ida", "plum"]]
    assert tomllib.loads(file.read_text())["answer"] == lines
    page.get_by_label("Values of column 2").fill("plum, lime, fig")
    button(page, "More about column 1").click()
    button(page, "Later").click()
    expect(page.locator("#settled th").first).to_have_text("fruit")
    assert tomllib.loads(file.read_text())["answer"] == [line[::-1] for line in lines[::-1]]


def test_values_and_repeats_are_taken_as_people_type_them(context, address, file):
    page = opened(context, address, file)
    page.get_by_label("Values of column 1").fill("100,200,300,400")
    page.get_by_label("Values of column 2").fill("1,000, 2,000")
    finds(page, "If values may repeat")
    button(page, "More about column 2").click()
    page.get_by_role("textbox", name="Lines that each value").fill("2")
    finds(page, "6 solutions")
    columns = tomllib.loads(file.read_text())["columns"]
    assert columns["name"] == [100, 200, 300, 400]
    assert columns["fruit"] == {"values": ["1,000", "2,000"], "uses": [2, 2]}


def test_a_paste_is_still_there_after_a_look_at_the_folder(context, address):
    page = context.new_page()
    page.goto(f"{address}#/paste")
    page.fill("#pasted", BROKEN)
    page.get_by_role("link", name="Back").click()
    page.get_by_role("link", name="Paste a puzzle").click()
    expect(page.locator("#pasted")).to_be_focused()
    expect(page.locator("#pasted")).to_have_value(BROKEN)


def test_a_remark_reworded_over_its_plain_sentence_is_asked_about(context, address, file):
    said = '{ text = "A plum for Ida.", plain = "Ida has the plum." }'
    file.write_text(SOUND.replace('"Ida has the plum."', said))
    page = opened(context, address, file)
    remark(page, 1).fill("The plum went to Ida.")
    finds(page, "on 1 guess")
    button(page, "Play the draft").press("Enter")
    expect(page.locator(".told")).to_contain_text("Answer every guess")
    button(page, "Yes: Does the reworded remark").click()
    finds(page, "Sound")
    expect(page.locator(".told")).to_have_count(0)
