"""`voicehost judge`."""

import argparse
import json

import pytest

from voicehost.cli import judge
from voicehost.errors import BadInput

CARD = {
    "clue": "Gods of old",
    "options": ["Zeus", "Odin", "Hera", "Apollo"],
    "answer": "B",
    "reason": "Odin is Norse; the others are Greek.",
    "others": ["Greek"],
    "odd": ["Norse", "Viking"],
    "shout": "he's a Viking",
}


def line(**changes):
    return json.dumps(CARD | changes).encode()


def run(path, *flags):
    parser = argparse.ArgumentParser()
    judge.configure(parser)
    return judge.run(parser.parse_args([str(path), *flags]))


def test_one_verdict_for_each_line(tmp_path, capsys):
    lines = [
        b"\xef\xbb\xbf" + line(),
        line(shout="Odin is Greek"),
        b"",
        line(shout=""),
        line(odd="Norse|Viking", answer="b"),
        line(others=None, odd=[], shout="the rest are Greek"),
    ]
    (tmp_path / "shouts").write_bytes(b"\r\n".join(lines))
    assert run(tmp_path / "shouts") == 0
    printed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert printed == [{"right": right} for right in (True, False, False, True, True)]


def test_an_assumed_encoding_is_told_apart_from_the_verdicts(tmp_path, capsys):
    (tmp_path / "shouts").write_bytes(line().replace(b"Gods", b"G\xf6ds"))
    assert run(tmp_path / "shouts") == 0
    out, err = capsys.readouterr()
    assert out == '{"right": true}\n'
    assert 'taken for Windows-1252. If "Göds"' in err


@pytest.mark.parametrize(
    ("bad", "cause"),
    [
        (b"{", "JSON"),
        (b"[]", "object"),
        (b'{"shout": "\xff"}', "UTF-8"),
        (line(shout=None), "shout"),
        (line(answer="E"), "A to D"),
        (line(answer=""), "A to D"),
        (line(options=["Zeus"]), "four"),
        (line(shout="a" * 100_000), "bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_line_is_named_and_nothing_is_printed(tmp_path, capsys, bad, cause):
    (tmp_path / "shouts").write_bytes(line() + b"\n" + bad)
    with pytest.raises(BadInput, match=f"shouts, line 2: .*{cause}"):
        run(tmp_path / "shouts")
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("name", ["missing", "."])
def test_a_path_that_is_no_file(tmp_path, name):
    with pytest.raises(BadInput, match="JSON Lines file"):
        run(tmp_path / name)


def verdicts(tmp_path, capsys, lines, *flags):
    (tmp_path / "shouts").write_bytes(b"\n".join(lines))
    assert run(tmp_path / "shouts", *flags) == 0
    return list(map(json.loads, capsys.readouterr().out.splitlines()))


def test_an_unsure_shout_is_not_right_and_is_marked_only_on_request(tmp_path, capsys):
    lines = [line(near_misses=["Roman"], shout="he's a Roman Viking")]
    assert verdicts(tmp_path, capsys, lines) == [{"right": False}]
    assert verdicts(tmp_path, capsys, lines, "--unsure") == [{"right": False, "unsure": True}]


def test_a_built_in_card_is_known_by_its_options_and_answer_and_brings_all_that_it_holds(tmp_path, capsys):
    card = {"options": ["Whale", "Porpoise", "Dolphin", "Shark"], "answer": "D"}
    card |= {"shout": "it's made of cartilage", "reason": "A shark is a fish; the others are mammals."}
    changes = [
        {"id": "what-001"},
        {},
        {"id": "what-001", "options": ["Seal", "Porpoise", "Dolphin", "Shark"]},
        {"also_odd": "has gills"},
    ]
    lines = [json.dumps(card | change).encode() for change in changes]
    assert [each["right"] for each in verdicts(tmp_path, capsys, lines)] == [True, True, False, False]
