"""Numbers, signs and short forms, as the host reads them aloud."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicehost.cli.main import main
from voicehost.cli.wiring import locale

READINGS = """
7,412 | seven thousand four hundred and twelve
0.07 | zero point zero seven
.5 | zero point five
2.5 billion | two point five billion
the 23rd time | the twenty-third time
1215 | twelve fifteen
1807 | eighteen oh-seven
2003 | two thousand and three
In 1912 ships sank | In nineteen twelve ships sank
1350 metres | one thousand three hundred and fifty metres
1500 soldiers | one thousand five hundred soldiers
1,215 | one thousand two hundred and fifteen
the 1700s | the seventeen hundreds
the 1920's | the nineteen twenties
the '70s | the seventies
1914–18 | nineteen fourteen to eighteen
5-10% | five to ten percent
9² | nine squared
4^3 | four cubed
10⁻⁹ | ten to the power of minus nine
2½ | two and a half
⅔ | two thirds
1 3/4 | one and three quarters
22/7 | twenty-two over seven
What is 12 - 5? | What is twelve minus five?
What is 6 * 7? | What is six times seven?
What is 8 / 2? | What is eight divided by two?
3 < 4 | three less than four
√81 = 9 | the square root of eighty-one equals nine
$1 | one dollar
$1750 | one thousand seven hundred and fifty dollars
£4.25 | four pounds twenty-five
$0.75 | seventy-five cents
€2.5m | two point five million euros
$10-$20 | ten to twenty dollars
6:00 | six o'clock
6:05 pm | six oh five P-M
18:45 | eighteen forty-five
4:3 | four to three
-18°C | minus eighteen degrees Celsius
1 kg | one kilogram
70 km/h | seventy kilometres per hour
3 m² | three square metres
6'2" | six foot two inches
14 July 1789 | the fourteenth of July seventeen eighty-nine
Nov. 5, 1605 | November fifth, sixteen oh-five
2001-03-09 | the ninth of March two thousand and one
May 3, Bob 2 and June 1 | May three, Bob two and June one
55 BC | fifty-five B-C
George III's reign | George the third's reign
James I was king | James the first was king
Richard II said so | Richard the second said so
B, Edward V. Cy? | B, Edward the fifth. Cy?
Pope Pius X | Pope Pius the tenth
King Zog I | King Zog the first
World War I | World War one
Jaws II | Jaws two
Super Bowl XL | Super Bowl forty
What is XIX? | What is X I X?
Mt. Fuji | Mount Fuji
St. Paul | Saint Paul
Carnaby St. is short | Carnaby Street is short
Mambo No. 5 | Mambo number five
Alien vs. Predator | Alien versus Predator
Sammy Davis Jr. | Sammy Davis Junior
A ____ in time. | A blank in time.
F# | F-sharp
B- | B-minus
>50% | more than fifty percent
3-1 | three one
Spain won 1-0 | Spain won one nil
They lost 2-5 | They lost two five
a 2-2 draw | a two all draw
0-0 | nil nil
28-14 | twenty-eight fourteen
20-3 | twenty to three
2-4 | two to four
odds of 5-1 | odds of five to one
63-14 BC | sixty-three to fourteen B-C
working 9-5 | working nine to five
Calculate 9-4 | Calculate nine minus four
8–3 = ? | eight minus three equals what?
a £20 note | a twenty pound note
a 26 km walk | a twenty-six kilometre walk
a 70 mph limit | a seventy miles per hour limit
£2.5 | two pounds fifty
$4 Billion | four Billion dollars
NZ$30 | thirty New Zealand dollars
200 GBP | two hundred pounds
2 000 000 | two million
40 000 km | forty thousand kilometres
3.000.000 | three million
192.168.100.1 | one hundred and ninety-two dot one hundred and sixty-eight dot one hundred dot one
2,5 kg | two point five kilograms
30 miles/hour | thirty miles per hour
2 g/cm³ | two grams per cubic centimetre
230 V | two hundred and thirty volts
9.69s | nine point six nine seconds
2h 15m | two hours fifteen minutes
a scale of 1:25 | a scale of one to twenty-five
What 1977 films won? | What nineteen seventy-seven films won?
Vlad III | Vlad the third
Bogdan III the One-Eyed | Bogdan the third the One-Eyed
EDWARD VII | EDWARD the seventh
Mambo No 5 | Mambo number five
S. Africa | South Africa
β decay | beta decay
Fish and _ _ _ | Fish and blank
The ___'s Tale | The blank's Tale
"""


@pytest.mark.parametrize(("text", "said"), [row.split(" | ") for row in READINGS.strip().splitlines()])
def test_a_text_is_read_as_a_person_would(text, said):
    assert locale().numerals.spoken(text) == said


@pytest.mark.parametrize(
    "text",
    [
        *("Malcolm X", "Vitamin C", "Vitamin D", "Mix", "MIX", "Washington DC", "Generation X", "X-ray"),
        *(
            "May I?",
            "Mary I think",
            "I, Robot",
            "No. Try again.",
            "Spider-Man",
            "Xi Jinping",
            "A CD",
            "U-boat",
            "Paul Verlaine",
        ),
    ],
)
def test_what_only_looks_like_a_number_is_left(text):
    assert locale().numerals.spoken(text) == text


@settings(derandomize=True, deadline=None, database=None, max_examples=300)
@given(st.text("0123456789" * 2 + " ,.:/-^$£%°²½<stIVXm٣"))
def test_no_digit_is_left_and_no_text_is_an_error(text):
    assert not re.search(r"\d", locale().numerals.spoken(text))
    locale().lexicon.figures.ways(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Louis IX", "the ninth"),
        ("-5°F", "minus five degrees Fahrenheit"),
        ("-$2", "dollars"),
        ("A", "A"),
        ("Vitamin A", "Vitamin A"),
    ],
)
def test_the_command_prints_the_words(text, said, capsys):
    assert main(["say", "--words", text]) == 0
    assert capsys.readouterr().out.endswith(f"{said}\n")


def test_the_command_refuses_more_than_is_said(capsys):
    assert main(["say", "--words", "9" * 1001]) == 2
    assert "over 1,000 characters" in capsys.readouterr().err
