import pytest

from scripts.bench.grammars import answer_grammar
from voicehost.language.grammar import Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import EVERYONE, Choices, Later, Order, Pass, Pick, Same

PLAYERS = ("Ann", "Bob", "Cy")
BAND = answer_grammar(
    ("John Lennon", "Mick Jagger", "Ringo Starr", "Paul McCartney"), PLAYERS, {"Paul McCartney": ["Macca"]}
)


def own(choice):
    return Choices(((None, choice),))


@pytest.mark.parametrize(
    ("letter", "replies"),
    [
        (
            "A",
            "A|a.|one|1|first|the first one|alpha|I think it's A|A for apple|A, John Lennon|lenon|option a",
        ),
        ("B", "B|be|bee|two|too|2|the second one|2nd|bravo|B for Bob|B as in boy|jagger|Mick|um, mick jager"),
        ("D", "the last one, thanks|mine's D"),
        ("B", "it's got to be Jagger|B not C|not C, B|the Jagger one|I'll go with number two|B, Mick Jagger"),
        ("B", "I would never have guessed but my money is on Mick Jagger tonight|is it B?|B please"),
        ("C", "C|see|three|third|B, no wait, C|A, sorry, I mean C|it's not B it's C|ringo star|charlie"),
        ("D", "D|four|for|the last one|Macca|mccartney|Lennon, no, McCartney|A... actually D"),
    ],
)
def test_ways_to_give_one_answer(letter, replies):
    for reply in replies.split("|"):
        assert BAND.match(reply) == Matched(own(Pick("ABCD".index(letter)))), reply


@pytest.mark.parametrize(
    ("reply", "given"),
    [
        ("no idea", [(None, Pass())]),
        ("I don't know", [(None, Pass())]),
        ("Bob passes", [("Bob", Pass())]),
        ("ask me last", [(None, Later())]),
        ("same as Ann", [(None, Same("Ann"))]),
        ("me too", [(None, Same(None))]),
        ("Ann A, Bob C", [("Ann", Pick(0)), ("Bob", Pick(2))]),
        ("Anne says Jagger and Cy says same as Ann", [("Ann", Pick(1)), ("Cy", Same("Ann"))]),
        ("Ann and Bob both say D", [("Ann", Pick(3)), ("Bob", Pick(3))]),
        ("B for Ann, D for Cy", [("Ann", Pick(1)), ("Cy", Pick(3))]),
        ("everyone B", [(EVERYONE, Pick(1))]),
    ],
)
def test_passing_copying_and_reporting(reply, given):
    assert BAND.match(reply) == Matched(Choices(tuple(given)))


@pytest.mark.parametrize(
    "chatter",
    [
        "",
        "pass the crisps",
        "I need a drink",
        "that's a hard one",
        "let me see",
        "we have two dogs and a cat",
        "who's got the bottle opener",
        "I don't know where I left my keys",
        "Ann did you lock the car",
        "what is that for",
        "b " * 5000,
    ],
)
def test_chatter_is_no_answer(chatter):
    assert BAND.match(chatter) == Unmatched()


def test_two_answers_are_confirmed_and_half_a_correction_waits():
    assert BAND.match("B or C") == Unsure(own(Pick(2)), own(Pick(1)))
    assert BAND.match("B, no wait") == BAND.match("no") == Incomplete()
    assert BAND.match("not B") == Unmatched(near=True)


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ("B because Lennon was a Beatle", "because lennon was a beatle"),
        ("Jagger, he's in the Stones", "jagger hes in the stones"),
        ("B, that's my answer", ""),
    ],
)
def test_a_reason_may_come_with_the_answer(reply, reason):
    ((_, pick),) = BAND.match(reply).meaning.given
    assert (pick.option, pick.reason) == (1, reason)


def test_a_bare_letter_is_a_position_and_other_double_meanings_are_confirmed():
    grammar = answer_grammar(("Two", "Help!", "A", "Four"))
    assert grammar.match("A") == Matched(own(Pick(0)))
    assert grammar.match("two") == Unsure(own(Pick(0)), own(Pick(1)))
    assert grammar.match("number two") == Matched(own(Pick(1)))
    assert grammar.match("four") == Matched(own(Pick(3)))
    assert grammar.match("help") == Unsure(own(Pick(1)), Order("help"))


def test_a_name_inside_a_longer_one_and_years_are_told_apart():
    grammar = answer_grammar(("Guinea", "Papua New Guinea", "1968", "1969"))
    assert grammar.match("guinea") == Matched(own(Pick(0)))
    assert grammar.match("it's Papua New Guinea") == Matched(own(Pick(1)))
    assert grammar.match("1969") == Matched(own(Pick(3)))
    assert grammar.match("1967") == Unmatched()


def test_asking_about_an_option_is_not_choosing_it():
    assert BAND.match("who is Mick Jagger") == Matched(Order("hint", value="1"))
    assert BAND.match("what was C") == Matched(Order("option", value="2"))
    assert BAND.match("I said C") == Matched(Choices(((None, Pick(2)),), correcting=True))


@pytest.mark.parametrize(
    "reply",
    [
        "not A or B",
        "it isn't Jagger or Starr",
        "B is wrong",
        "everyone but Cy says B",
        "what band was Jagger in",
        "Ringo who",
    ],
)
def test_a_denial_or_a_question_is_no_answer(reply):
    assert isinstance(BAND.match(reply), Unmatched)


def test_checking_an_option_and_reasoning_aloud():
    assert BAND.match("sorry, was that Jagger?") == Matched(Order("option", value="1"))
    assert BAND.match("Lennon and Starr were Beatles so it's Jagger") == Matched(own(Pick(1)))
    assert BAND.match("no, C") == Matched(Choices(((None, Pick(2)),), correcting=True))
    assert BAND.match("Cy said it first") == Matched(Order("bonus", "Cy"))


def test_the_rivals_of_a_name_that_begins_with_an_article_are_the_other_names():
    grammar = answer_grammar(("A pride", "A gaggle", "A school", "A murder"))
    assert grammar.rivals("a gaggle") == ["A pride", "A gaggle", "A school", "A murder"]


def test_the_rivals_of_a_letter_are_letters_however_it_was_spelt():
    assert BAND.rivals("it's see") == ["its A", "its B", "its C", "its D"]
    assert BAND.rivals("See.") == []
