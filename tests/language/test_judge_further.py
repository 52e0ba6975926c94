"""The judge on a card's further columns, on the word that decides, and on table talk. No model is used."""

from dataclasses import replace

import pytest

from tests.language.test_judge import CHATTER, GODS, RIGHT, WRONG, card, verdict
from voicehost.cli.wiring import locale, stock
from voicehost.language.judging.judge import Verdict, likely_words

UNSURE = Verdict.UNSURE
FULL = replace(
    GODS,
    also_others=("live on Olympus", "worshipped before Christ"),
    also_odd=("has ravens", "in the Avengers", "Thor's dad", "worshipped after Christ"),
    slang_others=("Hellenic",),
    slang_odd=("Scandi",),
    near_misses=("Roman", "immortal", "Horse"),
)
HELPERS = card(
    "Watson,Moriarty,Moran,Milverton", "Watson is Holmes's friend; the others are villains.", odd="friend"
)
PROBES = card(
    "Luna,Viking,Spirit,Curiosity", "Luna went to the Moon; the others landed on Mars.", "landed on Mars"
)
POSTS = card(
    "Bowler,Hooker,Prop,Flanker", "A bowler plays cricket; the others play rugby.", "rugby", "cricket"
)


@pytest.mark.parametrize(
    ("shout", "judged"),
    [
        ("he keeps ravens", RIGHT),
        ("he's Thor's dad", RIGHT),
        ("the rest live up on Olympus", RIGHT),
        ("he doesn't live on Olympus", RIGHT),
        ("he's Scandi and they're Hellenic", RIGHT),
        ("he was still worshipped after Christ", RIGHT),
        ("he's Norse, not Roman", RIGHT),
        ("he hasn't got ravens", WRONG),
        ("the others have ravens", WRONG),
        ("he lives on Olympus", WRONG),
        ("he was worshipped before Christ", WRONG),
        ("he's Roman", WRONG),
        ("the others are immortal", WRONG),
        ("he's Norse and the others are Roman", WRONG),
        ("he's a horse", WRONG),
        ("he isn't Roman", WRONG),
        ("he's a Roman Viking", UNSURE),
    ],
)
def test_further_phrases_count_for_their_own_side_and_near_misses_for_neither(shout, judged):
    assert verdict(FULL, shout) is judged


@pytest.mark.parametrize(
    ("question", "shout", "judged"),
    [
        (HELPERS, "he's Holmes's friend", RIGHT),
        (HELPERS, "he's a friend", RIGHT),
        (HELPERS, "he's Poirot's friend", UNSURE),
        (PROBES, "the rest all landed on Mars", RIGHT),
        (PROBES, "the rest all landed on Venus", WRONG),
        (PROBES, "the others landed on Jupiter", WRONG),
        (POSTS, "there's no bowler in rugby", RIGHT),
        (POSTS, "no bowlers in rugby", RIGHT),
        (POSTS, "there's no bowler in cricket", WRONG),
        (POSTS, "no, bowler is cricket", RIGHT),
        (POSTS, "nobody plays rugby as a bowler", RIGHT),
    ],
)
def test_the_word_that_decides_must_be_the_cards(question, shout, judged):
    assert verdict(question, shout) is judged


@pytest.mark.parametrize(
    "talk",
    [
        "who wants ice cream",
        "I dressed up as Odin for a party once",
        "my cousin calls her cat Zeus",
        "we had Greek food on Friday",
        "pass the Greek salad",
        "was that ravens on the roof",
        "is that a Greek question",
        "ravens are so clever",
        "Apollo was a dreadful film",
        "Odin is boring",
        "Zeus threw tantrums",
    ],
)
def test_talk_that_has_a_word_of_the_card_is_still_talk(talk):
    assert verdict(FULL, talk) is CHATTER


@pytest.mark.parametrize(
    ("shout", "judged"),
    [
        ("my dad says Odin is Norse", RIGHT),
        ("he's Norse, how boring", RIGHT),
        ("has ravens on his shoulders", RIGHT),
        ("you can't bribe him with gold", WRONG),
    ],
)
def test_a_reason_among_talk_is_still_a_try(shout, judged):
    assert verdict(FULL, shout) is judged


@pytest.mark.slow
def test_every_built_in_phrase_is_right_of_its_side_alone_and_no_near_miss_is_taken():
    faults = []
    for each in stock().cards("dumb-ass"):
        for phrases, of_answer, of_others in (
            (each.also_odd + each.slang_odd, RIGHT, WRONG),
            (each.also_others + each.slang_others, WRONG, RIGHT),
            (each.near_misses, WRONG, WRONG),
        ):
            shouts = [(f"that one is {p}", of_answer) for p in phrases]
            shouts += [(f"the others are {p}", of_others) for p in phrases]
            faults += [(each.id, shout) for shout, judged in shouts if verdict(each, shout) is not judged]
    assert faults == []


def test_the_ears_expect_right_and_wrong_phrases_alike_with_the_key_phrases_first():
    swapped = replace(FULL, also_odd=FULL.near_misses, near_misses=FULL.also_odd)
    assert likely_words(FULL) == likely_words(swapped)
    assert likely_words(FULL)[:8] == (*GODS.options, "Greek", "Norse", "Viking", "Hellenic")


def test_once_a_card_is_prepared_only_the_shout_is_new_to_the_model():
    asked = []

    def similarity(text, others):
        asked.append(set(others))
        return [0.0] * len(others)

    judge = locale().judge(similarity)
    judge.prepare(FULL)
    assert judge.verdict(FULL, "he has a long beard") is WRONG
    prepared, *later = asked
    assert later
    assert set().union(*later) <= prepared


@pytest.mark.parametrize(
    ("shout", "judged"), [("even", RIGHT), ("the others are even", RIGHT), ("I don't even know", CHATTER)]
)
def test_a_filler_may_be_a_key_phrase(shout, judged):
    numbers = card("Seven,Four,Ten,Twelve", "Seven is odd; the others are even.", "even", "odd")
    assert verdict(numbers, shout) is judged
