import pytest

from scripts.bench.grammars import HEADINGS, ranking_grammar
from voicehost.cli import wiring
from voicehost.language.grammar import Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Choices, Rank

NAMES = ("Cher", "Adele", "Dolly Parton")
ADELE_CHER_DOLLY = Choices(((None, Rank((1, 0, 2))),))


@pytest.mark.parametrize(
    ("group", "reply"),
    [
        ("green", "marry Adele, date Cher, dump Dolly"),
        ("green", "bin Dolly and marry Adele"),
        ("green", "Mary a dell, date share, dump dolly"),
        ("green", "Adele, Cher, Dolly"),
        ("green", "date Cher, marry Adele, and sorry Dolly, you're dumped"),
        ("green", "Ann is daft, I'd marry Adele, date Cher and dump Dolly"),
        ("green", "Adele, Cher"),
        ("purple", "parent Adele simply Cher cousin Dolly"),
        ("green", "very Adele date Cher dump Dolly"),
        ("green", "Adele to wed, Cher to date, and Dolly"),
        ("green", "Adele, Cher, Dolly. Adele, Cher"),
        ("green", "two one three"),
        ("green", "213"),
        ("green", "B A C"),
        ("green", "marry the second one, dump number three"),
        ("green", "marry Cher, no, Adele, date Cher"),
        ("green", "marry Cher, date Adele, no wait, marry Adele, date Cher"),
        ("green", "Cher, Dolly, no, Adele, Cher, Dolly"),
        ("green", "I think she'd marry Adele, go out with Cher and get rid of poor old Dolly"),
        ("red", "Adele as my lawyer, Cher operates, Dolly cleans the pool"),
        ("red", "pool cleaner Dolly, lawyer Adele"),
        ("blue", "wrestle Parton, live with Cher, party with Adele"),
        ("purple", "Adele is my mum and Cher my sister"),
        ("blue", "Adele for a night out, Cher as a roommate"),
        ("green", "Cher for a date, Adele to marry"),
    ],
)
def test_ways_to_give_one_ranking(group, reply):
    assert ranking_grammar(NAMES, group).match(reply) == Matched(ADELE_CHER_DOLLY)


def test_in_that_order_is_checked_when_alone_and_adds_nothing_to_names():
    grammar = ranking_grammar(NAMES, "green")
    assert grammar.match("In that order.") == Unsure(Choices(((None, Rank((0, 1, 2))),)))
    assert grammar.match("marry Adele, date Cher, dump Dolly, in that order") == Matched(ADELE_CHER_DOLLY)


def test_a_third_of_a_ranking_waits_for_the_rest():
    assert ranking_grammar(NAMES, "green").match("marry Adele") == Incomplete()
    assert ranking_grammar(NAMES, "green", so_far="marry Adele").match("dump Dolly") == Matched(
        ADELE_CHER_DOLLY
    )


def test_contradictions_gossip_and_guesswork_are_not_taken():
    grammar = ranking_grammar(NAMES, "green")
    assert grammar.match("marry Adele, dump Adele") == Unmatched(near=True)
    assert grammar.match("marry Adele, marry Cher, dump Dolly") == Unmatched(near=True)
    assert grammar.match("did you see Adele singing beside Cher last night") == Unmatched()
    assert grammar.match("marry Adele, then Cher, then Dolly") == Unsure(ADELE_CHER_DOLLY)


def test_a_name_that_sounds_like_a_heading():
    grammar = ranking_grammar(("Mary Poppins", "Adele", "Mother Goose"), "green")
    for reply in ("Mary Adele, date Mary Poppins", "marry Adele, date Mary", "date Mary, dump Goose"):
        assert grammar.match(reply) == Matched(ADELE_CHER_DOLLY), reply


def test_one_person_reports_for_two():
    heard = ranking_grammar(NAMES, "green").match("Ann marry Cher date Adele, Bob Dolly Cher Adele")
    assert heard == Matched(Choices((("Ann", Rank((0, 1, 2))), ("Bob", Rank((2, 0, 1))))))


@pytest.mark.parametrize("group", HEADINGS)
def test_no_name_in_the_box_is_confused_with_a_heading(group):
    for card in wiring.stock().cards("marry-date-dump")[
        list(HEADINGS).index(group) :: 1 if group == "green" else 4
    ]:
        grammar = ranking_grammar(card.options, group)
        for shorten in (lambda name: name, lambda name: max(reversed(name.split()), key=len)):
            reply = ", ".join(
                f"{HEADINGS[group].names[h]} {shorten(card.options[n])}" for h, n in ((2, 0), (0, 1), (1, 2))
            )
            assert grammar.match(reply) == Matched(Choices(((None, Rank((1, 2, 0))),))), reply


@pytest.mark.parametrize(
    "reply",
    [
        "Dolly last, Adele first",
        "same but swap Adele and Cher",
        "1 1 2",
        "is Adele older than Cher",
        "Adele and Cher are great",
    ],
)
def test_what_only_looks_like_a_ranking_is_not_one(reply):
    assert isinstance(ranking_grammar(NAMES, "green").match(reply), Unmatched)
