"""A teacher's scores and names, from the paste to the chart."""

import pytest
from playwright.sync_api import expect

from tests.browser.control import open_controlled, reload
from tests.browser.harness import DESKTOP, axe_violations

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
    expect(box).to_contain_text("Which are turn scores?")
    expect(box.get_by_role("cell", name="<b>Ada</b>")).to_be_visible()
    box.get_by_role("checkbox", name="Column C").press("Space")
    expect(box).to_contain_text("Row 3, column C has a dash")
    expect(main).not_to_contain_text("Class:")
    assert axe_violations(page) == []
    box.get_by_role("radio", name="A lost turn").check()
    expect(box.locator("mark")).to_have_text(["28", "-", "32"])
    box.get_by_role("checkbox", name="Row 4").uncheck()
    expect(box).to_contain_text("Read 2: 28, 0")
    button(page, "Done").click()
    reload(page)
    expect(main).to_contain_text("28 ÷ 2 = 14")


def test_a_chosen_file_of_frequencies_beyond_luck_asks_for_a_check(page):
    box = open_scores(page)
    workbook = b"PK\3\4\0"
    for data, shown in ((workbook, "not UTF-8"), (b"Score,f\n0,3\n26,90", "Which")):
        file = {"name": "class.csv", "mimeType": "text/csv", "buffer": data}
        box.get_by_label("Open a CSV file").set_input_files(file)
        expect(box).to_contain_text(shown)
    box.get_by_role("switch", name="These are frequencies").check()
    button(page, "Done").click()
    expect(page.get_by_role("alert").filter(has_text="beyond luck")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("2,340 ÷ 93")


def test_scores_that_the_first_release_stored_open_whatever_choices_lie_beside_them(page):
    page.evaluate(
        """() => {
          localStorage.setItem("sevens.lab.pasted.v1", "Name\\tScore\\nAda\\t26\\nBo\\t0");
          localStorage.setItem("sevens.lab.pasted-choices.v1", '{"columns": [7');
          location.hash = "#/lab/experiment";
        }"""
    )
    reload(page)
    expect(page.get_by_role("main")).to_contain_text("26 ÷ 2 = 13")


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
