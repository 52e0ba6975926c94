"""Replies to cards with numbers, numerals and signs."""

import random

import pytest

from scripts.bench.grammars import answer_grammar, ranking_grammar
from voicehost.cli.wiring import locale
from voicehost.language import loose
from voicehost.language.gist import Gist
from voicehost.language.grammar import Matched, Unmatched, Unsure
from voicehost.language.replies import label
from voicehost.language.sounds import said_the_same

LEXICON = locale().lexicon


def taken(options, reply):
    """A letter, with "?" if it would be confirmed, or "-". The classifier is sure that each line is an answer."""
    grammar = loose.answer_grammar(LEXICON, options, lambda words: Gist({"answer": 1.0}))
    match grammar.reconsider(reply, grammar.match(reply)):
        case Matched(meaning):
            return label(meaning)
        case Unsure(meaning):
            return f"{label(meaning)}?"
    return "-"


# A card's options, and under them what becomes of each reply.
CARDS = """
George III; George V; George II; George VI
  A George the third; george iii; George 3; George the 3rd; I think it's George III; King George the third
  B George V.; george v; George the fifth; the fifth; Gorge the fifth; B; the second one
  C George the second; George two; George to; C, George II
  D George the sixth; George V, no wait, George VI; George the sixth because he stammered
  C? the second; two
  - Henry the fifth; George the seventh; George IV; george vii; George the fourth; George the first; George
Rocky; Jaws; Alien; Grease
  A Rocky; the Rocky one
  A? Rocky five; Rocky 5
Anne; Edward VII; Victoria; Canute
  B Edward; Edward the seventh; two, Edward VII
  - Edward the second; Edward the eighth; Edward VIII
World War II; World War I; The Cold War; The Boer War
  A world war two; the second world war; WWII; WW2; World War 2
  B the first world war; World War I; world war one; world war won
  C cold war
  - world war three
Second World War; First World War; Crimean War; Gulf War
  A World War II
  B World War One.
Jaws IV; Jaws III; Jaws II; Jaws I
  A jaws four; Jaws 4; jaws iv; jaws for
  C jaws two; jaws ii
  D jaws one
  A? four; the fourth
$700; $70; $7; $7,000
  A seven hundred dollars; 700; $700.; seven hundred bucks; seven hundred
  B seventy dollars; seventy; I'll say 70
  C seven dollars; seven
  D seven thousand; 7000; $7,000; seven grand; 7k
  - seventeen dollars; seventy thousand dollars; seven hundred and one; seventy pounds; four dollars
£4.50; £45; £0.45; £4
  A four pounds fifty; four fifty; 4.50; four pounds and fifty pence; £4.50
  B forty five pounds; forty five quid
  C 45p; forty five pence
  D four pounds
  B? forty five
  - four pounds sixty
£350; £3,500; £35; £3.50
  B three and a half grand; 3.5k; 3 500
  D three pounds fifty
US$40; US$14; US$400; US$4
  A forty dollars; forty US dollars; $40
4-1; 2-0; 1-1; 1-3
  A four one; 4-1; four to one
  B two nil; two nothing; two zero; 2-0
  C one all; one one; 1-1
  D one three; one to three
6; 12; 36; 13
  A half a dozen
  C three dozen
1.5 million; 1 million; 5 million; 15 million
  A a million and a half; 1.5 mil
  C five mil
1 hour; 90 minutes; 2 hours; 45 minutes
  B an hour and a half
  C a couple of hours
1/4; 3/4; 1/8; 2/3
  B 0.75; zero point seven five
7 years; 70 years; 2 years; 77 years
  A seven years; seven; 7 yrs
  B seventy years; seventy; seventy yeers; it's got to be 70 years; number two
  C two years
  C? two; 2; I think it's two
  B? too
  D seventy seven; 77; seventy-seven years
  - seventeen years; four years; seven months; seventy eight years; it must be about three years
31 mph; 13 mph; 38 mph; 62 mph
  C 38; thirty eight miles an hour; 38 miles per hour; 38, 38; not 31, 38; the 38 one; thirty eight m p h
  - 30 mph; 38 km/h; 138
1215; 1977; 2006; 1908
  A twelve fifteen; 12:15; one thousand two hundred and fifteen; 1,215
  B nineteen seventy seven; 19 77; nineteen hundred and seventy seven; one nine seven seven; seventy seven
  C two thousand and six; two thousand six; twenty oh six
  D nineteen oh eight; nineteen o eight; the year 1908
  - nineteen seventy; nineteen seventy eight; 1978; two thousand; eighteen seventy seven
805; 800; 1.5 million; 15 million
  A eight hundred and five; eight oh five; eight hundred five; 805 bones
  B eight hundred; 800 miles per hour
  C one point five million; one and a half million; 1,500,000; one million five hundred thousand; 1.5
  D fifteen million; fifteen
  - eight hundred and fifty; five million; eight hundred thousand
1/4; 1/2; 2/3; 1/3
  A a quarter; one quarter; one fourth; 1/4; ¼; one over four; quarter
  B a half; half; one half; 1/2; point five
  C two thirds; two out of three
  D one third; a third
  - three quarters; two fifths; 3/4
30; -30; 3; -3
  A 30; thirty
  B -30; minus thirty; negative thirty; Minus 30.; thirty below zero
  C three; 3
  D minus three; -3
  - minus four; minus thirteen; 3.5; thirty squared
-20°C; 10°C; 10°F; 100°C
  A minus twenty; minus twenty degrees; minus 20 celsius; twenty below
  B ten degrees celsius; 10 centigrade; 10 degrees C
  C ten fahrenheit
  D a hundred degrees; hundred; one hundred
  B? ten
  - twenty degrees celsius; twenty; minus ten degrees celsius; 100°F
C++; Ruby; F#; C#
  A C++; c plus plus; see plus plus
  C F sharp; C
  D C#; c sharp; C-sharp
A+; O-; O+; AB-
  A A positive; A+; a plus
  B O negative; O-; oh negative; B
  C O+; o positive
  D AB negative; A B minus; AB-
  - B positive; B minus
5%; <5%; 15%; 50%
  A five percent; 5 per cent
  B <5%; less than five percent; under 5%
  D fifty; 50%
  - more than fifty percent
The 1950s; The 1960s; The 1860s; The 1900s
  A the fifties; nineteen fifties; the '50s; 1950s
  B the nineteen sixties; 1960's
  C eighteen sixties
  D the nineteen hundreds
  - the seventies; the eighteen fifties
7:00; 7:30; 7:15 pm; 19:05
  A seven o'clock; 7 o clock; seven
  B seven thirty; half past seven; 7.30; 730
  C quarter past seven; 7:15 p.m.; seven fifteen p m
  D nineteen oh five; five past seven pm
  - 7:15 am; half past eight; seven forty
2-0; 3-1; 2-2; 10-20
  A two nil; 2-0; two to zero
  B three one; 3 to 1
  C two all; two two
  D ten to twenty; between ten and twenty
14 July 1789; 4 July 1776; 5 November 1605; 1 May 1707
  A July the fourteenth; the fourteenth of July 1789; July 14th, 1789; 1789
  B fourth of july seventeen seventy six; July 4
  C November
  - 6 November 1605; July 14th, 1790
10²; 10³; 10^6; 2^10
  A ten squared; ten to the power of two
  B ten cubed; 10^3
  C ten to the sixth; ten to the power of six; ten to the six
  D two to the tenth power
Symphony No. 5; Symphony No. 9; Symphony No. 2; Bolero
  B symphony number nine; number nine; the ninth; nine
  C? number two
Shrek; Shrek 2; Shrek 3; Cars
  A Shrek
  A? Shrek four
  - Shrek five
3; 1; 4; 2
  A three years
  B? one
  D B, no, D; the odd one out is D
One Direction; Queen; Blur; Oasis
  A one direction; 1 Direction; direction
  B the odd one out is Queen; two
Queen; Blur; One Direction; Mt. Eerie
  A one
  D Mount Eerie
"""


def cases():
    for row in CARDS.strip().splitlines():
        if not row.startswith(" "):
            options = row.split("; ")
        else:
            wanted, replies = row.split(maxsplit=1)
            yield pytest.param(options, wanted, replies.split("; "), id=f"{options[0]} {wanted}")


@pytest.mark.parametrize(("options", "wanted", "replies"), list(cases()))
def test_each_way_to_say_it(options, wanted, replies):
    assert {reply: got for reply in replies if (got := taken(options, reply)) != wanted} == {}


def roman(n):
    return "X" * (n // 10) + ["", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"][n % 10]


KINDS = {
    "whole": lambda pick: f"{pick(5, 10 ** pick(1, 10)):,}",
    "signed": lambda pick: f"{pick(-9, 9) * 10 + 5}°C",
    "decimal": lambda pick: f"{pick(0, 12)}.{pick(1, 99):02}",
    "year": lambda pick: str(pick(1000, 2099)),
    "era": lambda pick: f"{pick(5, 1500)} {('BC', 'AD')[pick(0, 1)]}",
    "decade": lambda pick: f"The {pick(150, 202)}0s",
    "ordinal": lambda pick: f"{pick(0, 12) * 10 + pick(5, 9)}th century",
    "fraction": lambda pick: f"{pick(1, 9)}/{pick(2, 16)}",
    "mixed": lambda pick: f"{pick(1, 30)}{'½¼¾⅓'[pick(0, 3)]} miles",
    "power": lambda pick: f"{pick(2, 12)}^{pick(-3, 12)}",
    "money": lambda pick: f"{'$£€'[pick(0, 2)]}{pick(0, 120)}.{pick(1, 99):02}",
    "fortune": lambda pick: f"${pick(1, 30)}.{pick(1, 9)} {('million', 'billion')[pick(0, 1)]}",
    "time": lambda pick: f"{pick(1, 23)}:{pick(0, 11) * 5:02}",
    "measure": lambda pick: f"{pick(1, 2500)} {('km', 'kg', 'mph', 'years', 'm')[pick(0, 4)]}",
    "range": lambda pick: f"{pick(0, 30)}-{pick(0, 60)}",
    "date": lambda pick: f"{pick(1, 28)} {('May', 'March')[pick(0, 1)]} {pick(1900, 1903)}",
    "ruler": lambda pick: f"{('Louis', 'Henry')[pick(0, 1)]} {roman(pick(1, 18))}",
    "sequel": lambda pick: f"Rocky {roman(pick(1, 12))}",
}


@pytest.mark.parametrize("kind", KINDS)
def test_what_the_host_says_is_understood_when_said_back_and_no_other_amount_is(kind):
    pick = random.Random(kind).randint
    for _ in range(12):
        *options, other = list(dict.fromkeys(KINDS[kind](pick) for _ in range(40)))[:5]
        for letter, option in zip("ABCD", options, strict=True):
            said = LEXICON.numerals.spoken(option)
            for reply in (option, said, f"I think it's {said.lower().replace('-', ' ')}"):
                assert taken(options, reply) == letter, (options, reply)
        for reply in (other, LEXICON.numerals.spoken(other)):
            assert taken(options, reply) not in tuple("ABCD"), (options, reply)


def test_a_number_that_is_not_on_the_card_is_no_setting():
    grammar = loose.answer_grammar(LEXICON, ("10", "20", "30", "40"), lambda words: Gist({"set-speed": 1.0}))
    assert grammar.reconsider("three hundred", Unmatched()) == Unmatched()
    assert label(grammar.reconsider("go at three hundred words", Unmatched()).meaning) == "set-speed"


def test_a_ranking_tells_numerals_apart():
    grammar = ranking_grammar(("Henry VIII", "Henry V", "50 Cent"), "green")
    wanted = grammar.match("B, C, A")
    assert isinstance(wanted, Matched)
    assert grammar.match("Henry the fifth, fifty cent, Henry the eighth") == wanted


def test_the_ears_listen_for_an_option_in_words_and_for_its_number():
    phrases = answer_grammar(("31 mph", "13 mph", "38 mph", "Mach 1")).phrases()
    assert {"38 mph", "thirty-eight miles per hour", "38"} <= set(phrases)


@pytest.mark.parametrize(
    ("pairs", "alike"),
    [
        ("Steven King|Stephen King;1000|1,000;Half|1/2;Separate|Seperate;Knight|Night;Flour|Flower", True),
        ("Henry VIII|Henry the Eighth;Receive|Recieve;Ice cream|Icecream;Dr. Who|Doctor Who", True),
        ("Greece|Grease;Seoul|Soul;Protein|Protien;Accommodate|Acommodate", True),
        ("Dinner|Diner;Dessert|Desert;Woman|Women;Proton|Protein;=|!=", False),
        ("North Island|South Island;Edward I|Edward II;Male cat|Female cat;Austria|Australia;5|-5", False),
        ("C#|C++;Niger|Nigeria;Nitrate|Nitrite;Monet|Manet;100|1000;O+|O-;1%|<1%;11|1;+|-;XI|XII", False),
    ],
)
def test_options_are_alike_only_if_they_are_one_to_the_ear(pairs, alike):
    assert [pair for pair in pairs.split(";") if said_the_same(LEXICON, *pair.split("|")) != alike] == []


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("talk at 350", [350]),
        ("three hundred and fifty", [350]),
        ("three fifty", [350]),
        ("one eighty five", [185]),
        ("forty five please", [45]),
        ("not two, make it twelve", [2, 12]),
        ("no number here", []),
    ],
)
def test_whole_numbers_are_found(text, numbers):
    assert [n for n in LEXICON.figures.whole_numbers(LEXICON.words(text)) if n is not None] == numbers
