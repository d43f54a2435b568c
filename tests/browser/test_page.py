import base64

import pytest
from playwright.sync_api import expect

from tests.browser.driving import fill, journal, press, settle, throw, visit, write
from tests.playing import journal as text_of
from tests.playing import png, sheet


@pytest.fixture
def campaign(start):
    campaign = start("bivius")
    campaign.do("character", name="Mara", high="Sword")
    campaign.do("begin", goal="Bring the bell home")
    return campaign


def keys(page, *typed):
    for each in typed:
        (page.keyboard.press if each in ("Enter", "Escape", "Tab") else page.keyboard.type)(each)
        settle(page)


def mend(page, text):
    entry = page.locator(".entry", has_text=text)
    entry.hover()
    entry.get_by_role("link", name="Mend this entry").click()
    settle(page)


def test_one_box_writes_rolls_asks_and_opens_moves_from_the_keyboard(page, campaign):
    campaign.do("remember", name="Sergeant Oake")
    visit(page, campaign)
    keys(page, "She meets @oa", "Tab", "at dusk.", "Enter")
    expect(journal(page).get_by_role("link", name="Sergeant Oake")).to_be_visible()
    expect(page.locator("#box")).to_be_focused()
    keys(page, "2d6+1", "Enter")
    expect(journal(page).locator(".face")).to_have_count(2)
    expect(page.locator("#announcer")).to_contain_text("2d6+1")
    keys(page, "Is he drunk?", "Enter")
    expect(page.locator(".odds")).to_contain_text("Yes 50%")
    keys(page, "Enter")
    expect(journal(page)).to_contain_text("Is he drunk?")
    keys(page, "/sce", "Enter", "The mill", "Enter")
    expect(journal(page).get_by_role("heading", name="The mill")).to_be_visible()
    keys(page, "Escape", "u")
    expect(journal(page)).not_to_contain_text("The mill")
    keys(page, "?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()


def test_drafts_survive_a_reload_a_lost_connection_and_a_stale_write(page, campaign):
    visit(page, campaign)
    page.locator("#box").fill("A half-written thought")
    page.reload()
    expect(page.locator("#box")).to_have_value("A half-written thought")

    page.route("**/revision", lambda route: route.fulfill(body=""))
    page.route("**/write", lambda route: route.abort(), times=1)
    press(page, "Write")
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    assert page.errors == ["Failed to load resource: net::ERR_FAILED"]
    page.errors.clear()

    campaign.do("note", text="Meanwhile, at the prompt")
    press(page, "Write")
    expect(page.get_by_role("alert")).to_contain_text("moved on")
    expect(page.locator("#box")).to_have_value("A half-written thought")
    press(page, "Write")
    assert text_of(campaign).endswith("at the prompt\nA half-written thought")
    page.reload()
    expect(page.locator("#box")).to_have_value("")


def test_the_page_notices_what_a_script_did_and_plays_on_from_there(page, campaign):
    visit(page, campaign)
    page.locator("#box").fill("Mine")
    campaign.do("note", text="From a script")
    expect(journal(page)).to_contain_text("From a script")
    press(page, "Write")
    assert text_of(campaign).endswith("From a script\nMine")


def test_real_dice_take_one_key_each_and_no_confirmation(page, campaign):
    campaign.do("switch", name="dice", value="real")
    visit(page, campaign)
    write(page, "2d6+d20")
    throw(page, "35")
    throw(page, "17")
    expect(journal(page)).to_contain_text("2d6+d20: 25")


def test_a_spark_comes_only_on_request_and_stays_out_of_the_journal(page, campaign):
    visit(page, campaign, "?_move=fork")
    expect(page.locator("[name=b]")).to_have_value("")
    revision = campaign.revision
    press(page, "An idea for: B", exact=False)
    expect(page.locator("[name=b]")).not_to_have_value("")
    assert campaign.revision == revision


def test_the_journal_is_mended_overruled_and_branched(page, campaign):
    campaign.do("note", text="Teh mill")
    campaign.do("note", text="A false start")
    campaign.do("ask", question="Is it locked?", dice="odd")
    visit(page, campaign)
    mend(page, "Teh mill")
    fill(page, text="The mill")
    press(page, "Save")
    mend(page, "The mill")
    press(page, "Insert a note after")
    fill(page, text="It creaks.")
    press(page, "Insert")
    mend(page, "A false start")
    press(page, "Hide")
    page.locator(".entry", has_text="Is it locked?").hover()
    press(page, "Overrule")
    page.get_by_label("Yes").check()
    fill(page, reason="I locked it")
    press(page, "Overrule")
    expect(journal(page).locator(".prose-entry .body")).to_have_text(["The mill", "It creaks."])
    expect(journal(page)).to_contain_text("Is it locked? Yes")

    visit(page, campaign, "branches")
    press(page, "Switch to this branch")
    expect(journal(page)).to_contain_text("Is it locked? No")
    press(page, "Read as a story")
    expect(page.locator(".story")).to_contain_text("It creaks.")
    expect(page.locator(".story .face, .story .change")).to_have_count(0)


def test_reading_back_keeps_its_place_and_search_jumps_to_the_entry(page, campaign):
    with campaign.save.writing():
        for number in range(130):
            campaign.do("note", text=f"Line {number} of the café story.")
    visit(page, campaign)
    first = journal(page).get_by_text("Line 80 of")
    page.locator("#earlier").scroll_into_view_if_needed()
    top = first.bounding_box()["y"]
    press(page, "Earlier")
    expect(journal(page)).to_contain_text("Line 40 of")
    assert first.bounding_box()["y"] == pytest.approx(top, abs=3)
    mend(page, "Line 81 of")
    fill(page, text="Line 81, mended.")
    press(page, "Save")
    expect(journal(page).get_by_text("Line 81, mended.")).to_be_in_viewport()

    press(page, "Search")
    keys(page, "cafe line 17", "Enter")
    press(page, "Line 17 of", exact=False)
    expect(journal(page).get_by_text("Line 17 of")).to_be_in_viewport()


def test_coming_back_brings_a_recap(page, campaign):
    campaign.do("scene", title="The toll bridge")
    campaign.do("remember", sort="thread", name="Who has the key?")
    campaign.do("correct", bad_end=True)
    page.reload()
    press(page, "Trial")
    for part in ["Bring the bell home", "The toll bridge", "Who has the key?", "Mara"]:
        expect(page.locator("#recap")).to_contain_text(part)


def test_a_picture_is_dropped_on_a_sheet_or_the_notebook_or_pasted_in_the_journal(page, campaign):
    campaign.do("remember", name="Oake")
    visit(page, campaign)
    give = """(target, [kind, picture]) => {
        const data = new DataTransfer();
        data.items.add(new File([Uint8Array.from(atob(picture), (c) => c.charCodeAt(0))], "a.png"));
        const how = { bubbles: true, dataTransfer: data, clipboardData: data };
        target.dispatchEvent(new (kind === "drop" ? DragEvent : ClipboardEvent)(kind, how));
    }"""
    for target, kind in [(".sheet", "drop"), (".memory [data-drop]", "drop"), ("#box", "paste")]:
        page.locator(target).evaluate(give, [kind, base64.b64encode(png()).decode()])
        settle(page)
    expect(journal(page).locator("img")).to_have_js_property("naturalWidth", 2)
    assert sheet(campaign, "Mara").portrait
    press(page, "Oake")
    expect(page.get_by_alt_text("A picture of Oake")).to_be_visible()


def test_a_character_is_copied_from_another_campaign(page, campaign, start):
    visit(page, start("bivius", "Sequel"), "sheets/elsewhere")
    press(page, "Copy Mara")
    expect(page.get_by_role("region", name="Mara")).to_contain_text("Sword")


def test_each_move_links_to_its_rule_and_a_sheet_prints_without_the_page_around_it(page, campaign):
    visit(page, campaign, "?_move=test")
    page.goto(page.get_by_role("link", name="Rule: The test").get_attribute("href"))
    expect(page.get_by_role("heading", name="The test", exact=True)).to_be_in_viewport()
    visit(page, campaign, "sheets")
    page.emulate_media(media="print")
    expect(page.locator(".sheet")).to_be_visible()
    expect(page.locator(".bar")).to_be_hidden()
