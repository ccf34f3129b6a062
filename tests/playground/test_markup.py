import pytest

from bot.playground.telegram.markup import MarkupError, parse_html


def test_offsets_count_utf16_units_and_outer_entities_come_first():
    text, entities = parse_html('😼 <B>a<a href="tg://user?id=1&amp;x">&lt;б</a></B><i></i>')
    assert text == "😼 a<б"
    assert entities == [
        {"type": "bold", "offset": 3, "length": 3},
        {"type": "text_link", "offset": 4, "length": 2, "url": "tg://user?id=1&x"},
    ]


def test_only_telegrams_character_references_are_decoded():
    assert parse_html("&amp;lt; &#128572; &#x41; &nbsp; a & b > c")[0] == (
        "&lt; 😼 A &nbsp; a & b > c"
    )


@pytest.mark.parametrize(
    ("html", "kind"),
    [
        ("<blockquote expandable>x</blockquote>", "expandable_blockquote"),
        ("<span class='tg-spoiler'>x</span>", "spoiler"),
        ("<del>x</del>", "strikethrough"),
    ],
)
def test_tags_become_entities(html, kind):
    assert parse_html(html) == ("x", [{"type": kind, "offset": 0, "length": 1}])


@pytest.mark.parametrize(
    ("html", "complaint"),
    [
        ("я<br>", 'Unsupported start tag "br" at byte offset 2'),
        ("1 < 2", 'Unsupported start tag "" at byte offset 2'),
        ("<3", "Unclosed start tag at byte offset 0"),
        ("<b>x", 'Can\'t find end tag corresponding to start tag "b"'),
        ("x</b>", "Unexpected end tag at byte offset 1"),
        ("<b><i>x</b></i>", 'Unmatched end tag at byte offset 7, expected "</i>", found "</b>"'),
        ("<span>x</span>", 'Tag "span" must have class "tg-spoiler" at byte offset 0'),
    ],
)
def test_bad_html_is_refused_in_telegrams_words(html, complaint):
    with pytest.raises(MarkupError) as error:
        parse_html(html)
    assert str(error.value) == complaint
