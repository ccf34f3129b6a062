from random import Random

import pytest
import regex

from bot.text.names import NAME_LENGTH, clean_name, initial_of

MARK = "\u200e"
ENGLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
GRAPHEMES = ["Я", "й", "🇷🇺", "🇺🇦", "👍🏽", "👨\u200d👩\u200d👧", "ज़ैं", "ကျော်"[:2], "1️⃣", ENGLAND]


@pytest.mark.parametrize("name", ["ကျော်ဇော", "फ़ैंज़", "علی\u200cرضا", "Оля 🇷🇺", f"Tom {ENGLAND}"])
def test_a_name_keeps_every_letter(name):
    assert clean_name(name).strip(MARK) == name


def test_a_long_name_is_cut_between_graphemes():
    rng = Random(1)
    for _ in range(300):
        name = "".join(rng.choices(GRAPHEMES, k=rng.randint(1, 20)))
        cut = regex.findall(r"\X", clean_name(name))
        assert cut
        assert cut == regex.findall(r"\X", name)[: len(cut)]
        assert len("".join(cut)) <= NAME_LENGTH


def test_an_initial_is_a_whole_letter():
    assert [initial_of(each) for each in ("Котова", "फ़ैंज़", "🇷🇺", "")] == ["К", "फ़ैं", "", ""]


def test_what_cannot_be_seen_or_spills_over_its_line_goes():
    assert clean_name("\u200d\u202e\u2800") == ""
    assert clean_name("Оля\u202e" + "\u0489" * 40) == "Оля" + "\u0489" * 5
