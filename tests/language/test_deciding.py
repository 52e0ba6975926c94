import pytest
from hypothesis import given
from hypothesis import strategies as st

from scripts.bench.grammars import answer_grammar, ranking_grammar, reason_grammar
from voicehost.language import loose
from voicehost.language.deciding import Hearing, decide
from voicehost.language.gist import Gist
from voicehost.language.grammar import Incomplete, Matched, Unmatched, Unsure
from voicehost.language.meanings import Choices

GODS = ("Zeus", "Odin", "Hera", "Apollo")
ANSWER = answer_grammar(GODS)
A, B, C, D = (ANSWER.match(letter).meaning for letter in "ABCD")
TEXTS = st.sampled_from(
    ["A", "two", "Hera", "Odin or Zeus", "B, no wait", "pass the salt", "Apolo", "repeat", ""]
)


def weigh(scores, grammar=ANSWER, **more):
    return decide(grammar, Hearing(max(scores, key=scores.get), tuple(scores.items()), **more))


@given(TEXTS)
def test_text_alone_is_read_as_if_typed(text):
    assert decide(ANSWER, Hearing(text)) == ANSWER.match(text)


@given(st.dictionaries(TEXTS, st.floats(-1e4, 50), min_size=1))
def test_it_acts_only_on_what_some_text_plainly_means(scores):
    if isinstance(heard := weigh(scores), Matched):
        assert heard in map(ANSWER.match, scores)


def test_a_clear_lead_is_taken_and_a_near_tie_is_asked_about():
    assert weigh({"B": -1, "D": -6}) == Matched(B)
    assert weigh({"B": -1, "D": -1.5}) == Unsure(B, D)


def test_texts_that_mean_the_same_are_pooled():
    assert weigh({"B": -1, "two": -1.1, "Odin": -1.2, "D": -6}) == Matched(B)
    assert weigh({"D": -1, "B": -1.2, "be": -1.2, "2": -1.2}) == Unsure(B, D)


def test_something_else_can_win():
    assert weigh({"Mind the cat": -1, "A": -9}) == Unmatched()
    assert weigh({"A": -12}, otherwise=-5) == Unmatched()
    assert weigh({"A": -5}, otherwise=-5) == Unsure(A)


def test_a_lone_word_that_is_no_reply_yields_to_one_that_is():
    assert weigh({"Hey": -2, "A": -2.5}) == Matched(A)
    assert weigh({"Hello": -1, "A": -12}) == Unmatched()


def test_a_good_score_does_not_settle_the_grammars_own_doubt():
    assert weigh({"Odin or Zeus": -1}) == ANSWER.match("Odin or Zeus") == Unsure(A, B)


def test_half_a_ranking_stays_incomplete():
    grammar = ranking_grammar(("Adele", "Cher", "Dolly"), "green")
    assert weigh({"Marry Adele": -1, "Adele, Cher": -4}, grammar) == Incomplete()


def test_rivals_test_a_sentence():
    def against(b, d):
        return decide(ANSWER, Hearing("I think it's B", rivals=(("i think its B", b), ("i think its D", d))))

    assert against(-1, -7) == Matched(B)
    assert against(-1, -1.2) == Unsure(B, D)
    assert against(-5, -1) == Unsure(D, B)


def test_a_buried_name_is_only_ever_asked_about():
    assert decide(ANSWER, Hearing("give me the hair of the dog", buried="Hera")) == Unsure(C)
    assert decide(ANSWER, Hearing("I think it's Odin", buried="Hera")) == Matched(B)


def test_at_a_free_prompt_the_text_rules():
    grammar = reason_grammar(GODS)
    assert weigh({"he's Norse": -2, "pass": -2.1}, grammar) == grammar.match("he's Norse")


def test_a_misheard_heading_does_not_silently_shift_the_names():
    grammar = ranking_grammar(("Adele", "Cher", "Dolly"), "purple")
    meant = grammar.match("parent Adele, sibling Cher, cousin Dolly").meaning
    for text in ("Herath Adele, Sibling Cher, Cousin Dolly.", "Parent Adele, Simply Cher, Cousin Dolly."):
        heard = weigh({text: -1}, grammar)
        assert heard == Matched(meant) or heard.best == meant
    for two_thirds in (
        "sibling Cher, cousin Dolly",
        "Adele as parent, Cher as sibling",
        "parent Adele, cousin Dolly",
    ):
        assert weigh({two_thirds: -1}, grammar) == Matched(meant)


def test_a_name_that_fits_the_whole_sound_earns_a_question_against_chatter():
    assert weigh({"Oh dear": -1}, alone=("Odin", 9)) == Unsure(B)
    assert weigh({"Oh dear": -1}, alone=("Odin", -3)) == Unmatched()


def test_a_name_is_not_silently_taken_for_the_number_that_it_starts_with():
    cards = answer_grammar(("Tuba", "Flute", "Horn", "Oboe"))
    assert weigh({"Two": -1}, cards, alone=("Tuba", 2)) == Unsure(A, B)
    assert weigh({"Two": -1}, cards, alone=("Tuba", -0.5)) == Matched(B)


def test_a_name_that_fits_well_settles_a_doubt_about_it_but_not_a_tie():
    assert weigh({"Odin": -5}, otherwise=-5, alone=("Odin", 5)) == Matched(B)
    assert weigh({"Odin": -5}, otherwise=-5, alone=("Odin", 1)) == Unsure(B)
    assert weigh({"Odin": -1, "D": -1.5}, alone=("Odin", 5)) == Unsure(B, D)


def test_words_around_a_name_outweigh_its_fit():
    grammar = answer_grammar(("Rod Stewart", "Odin", "Hera", "Apollo"))
    for text, name in (
        ("not Odin", "Odin"),
        ("Ann, Odin", "Odin"),
        ("spell Odin", "Odin"),
        ("Odin, no wait", "Odin"),
        ("not Stewart", "Rod Stewart"),
        ("who is Stewart", "Rod Stewart"),
    ):
        assert weigh({text: -1}, grammar, alone=(name, 9)) == weigh({text: -1}, grammar)


def test_an_option_that_is_also_a_command_is_confirmed_however_well_it_fits():
    grammar = answer_grammar(("Help!", "Yesterday", "Girl", "Michelle"))
    assert isinstance(weigh({"Help": -1}, grammar, alone=("Help!", 9)), Unsure)


def by_sense(odds, options=GODS):
    return loose.answer_grammar(ANSWER.lexicon, options, lambda words: Gist(odds, ()))


def test_a_long_sentence_in_doubt_is_not_settled_by_a_favoured_name():
    text = "tonight I have the light most in iced America with brown sugar and soy milk"
    grammar = by_sense({"answer": 0.6, "talk-option": 0.4}, ("Americano", "Mocha", "Espresso", "Tea"))
    heard = weigh({text: -1, text.replace("America", "Americano"): -1.1}, grammar)
    assert isinstance(heard, Unsure) and heard.best.given == A.given


@pytest.mark.parametrize(
    ("text", "odds", "taken"),
    [
        ("give me Odin with a cherry on the top", {"hint": 0.6, "answer": 0.4}, True),
        ("give me a bit more on Odin if you would", {"hint": 0.95, "answer": 0.05}, False),
        ("give me a second, Odin is tempting", {"talk-option": 0.9, "answer": 0.1}, False),
        ("get me the Odin cushion would you", {"talk": 0.6, "answer": 0.4}, False),
    ],
)
def test_to_ask_for_an_option_is_to_choose_it(text, odds, taken):
    heard = decide(by_sense(odds), Hearing(text))
    assert (isinstance(heard, Matched) and isinstance(heard.meaning, Choices)) == taken
