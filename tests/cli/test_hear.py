"""The options that `hear` is given."""

import pytest

from voicehost.cli.hear import listed


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("Zeus, Odin ,Hera", ["Zeus", "Odin", "Hera"]),
        ("$5,000,$12,500, £1,250,000,$50", ["$5,000", "$12,500", "£1,250,000", "$50"]),
        ("1,000,20,000", ["1,000", "20,000"]),
        ("100,200,300,400", ["100", "200", "300", "400"]),
        ('"Paris, Texas", "1,250",Rome', ["Paris, Texas", "1,250", "Rome"]),
        ("Zeus,,Odin", ["Zeus", "", "Odin"]),
    ],
)
def test_a_comma_parts_options_unless_it_belongs_to_one(text, options):
    assert listed(text) == options
