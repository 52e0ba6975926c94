"""Finding a whole number, below a thousand, in a sentence."""

from voicehost.language.lexicon import Lexicon
from voicehost.language.words import Words


def number_in(lexicon: Lexicon, said: Words) -> int | None:
    """The last one: "350", "three hundred and fifty" and "three fifty" are the same."""
    values = {lexicon.run(word): n for n, word in enumerate(lexicon.numbers)}
    values |= {lexicon.run(word): n for word, n in ((word, int(n)) for n, word in lexicon.loose.tens.items())}
    total, within = None, False
    for word in said:
        value = int(word) if word.isascii() and word.isdigit() and len(word) < 7 else values.get(word)
        if value is None:
            within = within and word == lexicon.run(lexicon.ampersand) and bool(total and total >= 100)
        elif not within or total is None:
            total, within = value, True
        elif value == 100:
            total *= value
        else:
            total = total * 100 + value if total < 10 <= value else total + value
    return total
