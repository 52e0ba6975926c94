"""A plain list of names, as people save one."""

import pytest

from tests.decks.saving import STOCK
from voicehost.errors import BadInput

NAMES = ["Dave", "Zoë O'Neil", "the postman", "McTavish", "Mr. T", "50 Cent"]
SAVED = {
    "clean": "\n".join(NAMES).encode(),
    "notepad": ("\r\n".join(NAMES) + "\r\n\r\n").encode("utf-16"),
    "old-mac": "\r".join(NAMES).encode(),
    "spaced": "\n\n".join(f"  {name}\t" for name in NAMES).encode("utf-8-sig"),
    "numbered": "\n".join(f"{n}. {name}" for n, name in enumerate(NAMES, 1)).encode(),
    "bullets": "\n".join(["Victims:", *(f"• {name}" for name in NAMES)]).encode(),
    "title": "\n".join(["Saturday at Jo's", "", *NAMES]).encode(),
    "header": "\n".join(["Name", *NAMES]).encode(),
    "sheet": "\n".join(["No;Names;", *(f'{n};"{name}";' for n, name in enumerate(NAMES))]).encode(),
    "excel": "\n".join(["sep=;", *NAMES]).encode(),
    "bold": "\n".join(f"- **{name}**" for name in NAMES).encode(),
    "commas": ",\n".join(NAMES).encode(),
    "one-line": ", ".join(NAMES).encode(),
    "repeats": "\n".join(["# from the chat", *NAMES, "DAVE"]).encode(),
}


def read(tmp_path, content):
    (path := tmp_path / "list.txt").write_bytes(content)
    return [card.options for card in STOCK.read([path])]


@pytest.mark.parametrize("way", SAVED)
def test_a_list_is_dealt_in_threes_however_it_was_saved(tmp_path, way):
    assert read(tmp_path, SAVED[way]) == [tuple(NAMES[:3]), tuple(NAMES[3:])]


def test_nobody_is_left_out_and_a_comma_may_be_part_of_a_name(tmp_path):
    cards = read(tmp_path, b"Al\nSammy Davis, Jr.\nCy\nDi")
    assert cards == [("Al", "Sammy Davis, Jr.", "Cy"), ("Di", "Al", "Sammy Davis, Jr.")]


@pytest.mark.parametrize("content", [b"Al\nBo", b"Al\nal\nAL", b"Al\nBo\nCy\n" + b"word " * 20])
def test_what_makes_no_list_is_refused_with_what_a_list_needs(tmp_path, content):
    with pytest.raises(BadInput, match="three names or more"):
        read(tmp_path, content)
