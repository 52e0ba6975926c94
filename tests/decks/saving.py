"""Decks saved the ways that people save them, and cards to fill them with."""

import csv
import io
import zipfile
from pathlib import Path

import openpyxl
import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from voicehost.cli import wiring
from voicehost.decks.cells import clean
from voicehost.errors import BadInput
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.games.marry_date_dump.card import NAME_DECKS, Trio
from voicehost.table.cards import Question
from voicehost.table.levels import LEVELS

STOCK = wiring.stock()
SAMPLES = Path(__file__).parent / "samples"
HEADER = "id,category,clue,a,b,c,d,answer,reason,others,odd"
SHEET = "xl/worksheets/sheet1.xml"

seeded = settings(
    derandomize=True, max_examples=40, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


def texts(alphabet):
    return st.text(alphabet, min_size=1, max_size=10).map(clean).filter(bool)


AWKWARD = "abAD 012,;\"'=+-@#~{}:\\%&<>/^.é東"
phrases = st.lists(texts(AWKWARD), max_size=2).map(tuple)
cell = texts(AWKWARD + "|")
labels = {"level": st.sampled_from(["", *LEVELS]), "topic": st.just("") | cell}
questions = st.builds(
    Question,
    id=st.uuids().map(str),
    category=st.sampled_from(CATEGORIES),
    clue=cell,
    options=st.lists(cell, min_size=2, max_size=4).map(tuple),
    answer=st.integers(0, 3),
    reason=st.just("") | cell,
    others=phrases,
    odd=phrases,
    also_others=phrases,
    also_odd=phrases,
    slang_others=phrases,
    slang_odd=phrases,
    near_misses=phrases,
    **labels,
    borrowed=st.booleans(),
).filter(lambda card: card.answer < len(card.options))
trios = st.builds(
    Trio,
    id=st.uuids().map(str),
    category=st.sampled_from(NAME_DECKS),
    options=st.tuples(*[cell] * 3),
    hints=st.tuples(*[st.just("") | cell] * 3),
    **labels,
)


@st.composite
def damaged(draw, content):
    """The bytes with a few stretches cut out or overwritten."""
    for _ in range(draw(st.integers(1, 4))):
        at = draw(st.integers(0, len(content)))
        patch = draw(st.binary(max_size=3) | st.sampled_from([bytes([mark]) for mark in b'\n",{}<>[]=~#^9']))
        content = content[:at] + patch + content[at + draw(st.integers(0, 20)) :]
    return content


def read_deck(path):
    return STOCK.read([path])


def sample_rows(name="questions.csv"):
    return list(csv.reader(io.StringIO((SAMPLES / name).read_text(encoding="utf-8"))))


def as_csv(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, **dialect).writerows(rows)
    return out.getvalue()


def saved(folder, content, name="quiz.csv"):
    path = folder / name
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def workbook_of(rows):
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append([None if value == "" else value for value in row])
    return workbook


def saved_workbook(folder, workbook, changes=None):
    """`changes` maps a part's name to a function of its XML."""
    whole, path = io.BytesIO(), folder / "quiz.xlsx"
    workbook.save(whole)
    with zipfile.ZipFile(whole) as source, zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as target:
        parts = {name: source.read(name) for name in source.namelist()}
        for name, change in (changes or {}).items():
            parts[name] = change(parts.get(name, b""))
        for name, xml in parts.items():
            target.writestr(name, xml)
    return path


def refusal(path, read=read_deck):
    with pytest.raises(BadInput) as refused:
        read(path)
    assert str(refused.value).isprintable()
    return str(refused.value)


def read_or_refused(read, path):
    """What was read, or None after a refusal that is one line and names the file."""
    try:
        return read(path)
    except BadInput as refused:
        assert str(refused).startswith(str(path))
        assert str(refused).isprintable()
        return None
