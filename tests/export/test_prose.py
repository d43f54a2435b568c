import pytest

from crossways.export.prose import to_html, to_inline_html
from tests.export.stories import Page


def mara(text):
    return ("Mara Vane", '/notebook?"1"') if text.startswith("Mara Vane") else None


def test_emphasis_lists_and_single_line_breaks_are_kept():
    assert to_html("*a*\n**b**\n\n- c") == (
        "<p><em>a</em><br>\n<strong>b</strong></p>\n<ul>\n<li>c</li>\n</ul>\n"
    )


def test_a_one_liner_has_no_paragraph():
    assert to_inline_html("# *a* <i>") == "# <em>a</em> &lt;i&gt;"


@pytest.mark.parametrize("text", ["# Dawn", "Dawn\n===", "###### Dawn"])
def test_a_heading_becomes_a_bold_paragraph(text):
    assert [tag for tag, _ in Page(to_html(text)).elements] == ["p", "strong"]


@pytest.mark.parametrize(
    "text",
    ["<script>x</script>", "[a](javascript:x)", "[a](/undo)", "![a](data:image/png;base64,AA)"],
)
def test_html_and_links_that_are_not_to_the_web_stay_text(text):
    page = Page(to_html(text))
    assert (page.elements, page.text.strip()) == ([("p", {})], text)


@pytest.mark.parametrize(
    "text", ["[map](https://example.org)", "![map](https://example.org)", "<https://example.org>"]
)
def test_links_and_remote_images_become_links_that_send_no_referrer(text):
    link = ("a", {"href": "https://example.org", "rel": "noreferrer"})
    assert Page(to_html(text)).elements == [("p", {}), link]


def test_a_line_that_looks_like_a_link_definition_is_not_swallowed():
    assert "[Mara]: https://example.org" in to_html("[Mara]: https://example.org")


def test_a_known_name_after_an_at_sign_is_linked():
    assert to_inline_html("Ask @Mara Vane, not @Tam.", mara) == (
        'Ask <a class="mention" href="/notebook?&quot;1&quot;">Mara Vane</a>, not @Tam.'
    )


@pytest.mark.parametrize("text", ["a@Mara Vane", "`@Mara Vane`", "[@Mara Vane](https://a.example)"])
def test_addresses_code_and_links_hold_no_mentions(text):
    assert "mention" not in to_html(text, mara)
