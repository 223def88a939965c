"""A teacher's scores and names, from the paste to the chart."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.control import open_controlled, reload
from tests.browser.harness import DESKTOP, axe_violations
from tests.classroom.workbooks import workbook

DROP = """(target, text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "class.csv"));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture(scope="module")
def page(open_shared_page):
    return open_controlled(open_shared_page, "#/lab", viewport=DESKTOP)


def button(page, name):
    return page.get_by_role("button", name=name).first


def open_scores(page):
    page.evaluate("location.hash = '#/lab/experiment'")
    button(page, "the class’s scores").click()
    return page.get_by_role("dialog")


def test_a_dropped_table_is_drawn_only_once_its_doubts_are_settled_and_survives_a_reload(page):
    box, main = open_scores(page), page.get_by_role("main")
    box.get_by_role("textbox").evaluate(DROP, "Name,Age,Score\n<b>Ada</b>,12,28\nBo,13,-\nCy,12,32")
    expect(box).to_contain_text("Are the marked cells the turns?")
    expect(box.get_by_role("cell", name="<b>Ada</b>")).to_be_visible()
    button(page, "Use the marked cells").press("Space")
    expect(box).to_contain_text("Row 3, column C has a dash")
    expect(main).not_to_contain_text("Class:")
    assert axe_violations(page) == []
    box.get_by_role("radio", name="A lost turn").check()
    expect(box.locator("mark")).to_have_text(["28", "-", "32"])
    box.get_by_role("checkbox", name="Row 4").uncheck()
    expect(box).to_contain_text("To count: 28, 0")
    expect(main).not_to_contain_text("28 ÷ 2")
    button(page, "Count these 2 scores").click()
    reload(page)
    expect(main).to_contain_text("28 ÷ 2 = 14")


def test_a_workbook_of_frequencies_beyond_luck_asks_for_a_check(page):
    box = open_scores(page)
    book = workbook(Monday=[[28]], Tuesday=[["Score", "f"], [0, 3], [26, 90]])
    for data, shown in (
        (b"PK\3\4\0", "damaged"),
        ("Name;Score\nBegoña;28\nZoë;0".encode("cp1252"), "Begoña"),
        ("名前,得点\n田中,28\n佐藤,0\n".encode("cp932"), "佐藤"),
        ("Name\tScore\nRenée\t28".encode("utf-16"), "Renée"),
        (book, "Which sheet"),
    ):
        file = {"name": "class", "mimeType": "application/octet-stream", "buffer": data}
        box.get_by_label("Open a file").set_input_files(file)
        expect(box).to_contain_text(shown)
    button(page, "Tuesday").click()
    expect(box.get_by_role("switch", name="These are frequencies")).to_be_checked()
    button(page, "Count these 93 scores").click()
    expect(page.get_by_role("alert").filter(has_text="beyond luck")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("2,340 ÷ 93")


def test_scores_open_with_the_choices_of_version_1_or_with_damaged_ones(page):
    table = "Name,Age,Score\nAda,12,26\nBo,13,-\nCy,12,31"
    choices = {"text": table, "columns": [2], "rows_off": [3], "zero": ["dash"]}
    for text, stored, mean in (
        (table, json.dumps(choices), "26 ÷ 2 = 13"),
        ("Name\tScore\nAda\t28\nBo\t0", '{"columns": [7', "28 ÷ 2 = 14"),
    ):
        page.evaluate(
            """([text, stored]) => {
              localStorage.setItem("sevens.lab.pasted.v1", text);
              localStorage.setItem("sevens.lab.pasted-choices.v1", stored);
              location.hash = "#/lab/experiment";
            }""",
            [text, stored],
        )
        reload(page)
        expect(page.get_by_role("main")).to_contain_text(mean)


def test_a_table_of_names_starts_no_game_until_it_is_understood(page):
    page.evaluate("location.hash = '#/lab/class'")
    main = page.get_by_role("main")
    page.get_by_role("textbox", name="names").fill("Red, Blue, Green\nPink, Gold, Grey")
    button(page, "Start the game").click()
    expect(main).to_contain_text("Check the names first")
    assert axe_violations(page) == []
    page.get_by_role("radio", name="Each cell").check()
    expect(main).to_contain_text("6 pupils")
    button(page, "Start the game").click()
    expect(main).to_contain_text("6 standing")
