import pytest

from voicehost.cli.wiring import locale
from voicehost.language.numbers import number_in


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("talk at 350", 350),
        ("three hundred and fifty", 350),
        ("three fifty", 350),
        ("one eighty five", 185),
        ("forty five please", 45),
        ("not two, make it twelve", 12),
        ("no number here", None),
    ],
)
def test_the_last_number_is_found(text, number):
    lexicon = locale().lexicon
    assert number_in(lexicon, lexicon.words(text)) == number
