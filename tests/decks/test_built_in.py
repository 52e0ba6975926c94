from collections import Counter

from scripts.bench.grammars import answer_grammar
from tests.decks.saving import STOCK
from voicehost.cli.wiring import locale
from voicehost.decks.checking import check_cards
from voicehost.decks.faults import Findings
from voicehost.decks.nicknames import all_nicknames
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.decks.reading import survey
from voicehost.games.dumb_ass.card import CATEGORIES
from voicehost.language.grammar import Matched, Unsure
from voicehost.language.replies import label
from voicehost.language.words import words
from voicehost.speech.voices.pronounce import Pronunciations
from voicehost.table.cards import LETTERS


def test_the_built_in_decks_have_no_fault_or_warning():
    findings = Findings()
    files = [path for game in STOCK.layouts for path in STOCK.files(game)]
    cards = [card for path in files for card in survey(path, STOCK.all_layouts, findings)]
    check_cards(locale().lexicon, cards, STOCK.all_layouts, findings)
    assert findings == Findings()
    assert len({card.id for _, card in cards}) == 976


def test_each_category_has_a_hundred_ordinary_cards_with_answers_spread_evenly():
    answers = Counter(
        (card.category, card.answer) for card in STOCK.cards("dumb-ass") if card.level != "kids"
    )
    assert answers == {(category, answer): 25 for category in CATEGORIES for answer in range(4)}


def test_each_odd_one_out_has_a_reason_and_key_phrases():
    odd_ones = [card for card in STOCK.cards("dumb-ass") if card.category != "smart"]
    assert [card.id for card in odd_ones if not (card.reason and card.others and card.odd)] == []


def test_each_odd_one_out_has_slang_another_true_reason_and_near_misses():
    odd_ones = [card for card in STOCK.cards("dumb-ass") if card.category != "smart"]
    bare = [c.id for c in odd_ones if not (c.slang_odd and c.slang_others and c.also_odd and c.near_misses)]
    assert bare == []


def test_the_name_decks_are_full_with_a_hint_for_each_name_and_no_name_thrice():
    trios = STOCK.cards("marry-date-dump")
    assert Counter(card.category for card in trios) == {"women": 198, "men": 198, "characters": 60}
    assert [card.id for card in trios if not all(card.hints)] == []
    uses = Counter((card.category == "characters", words(name)) for card in trios for name in card.options)
    assert [name for name, count in uses.items() if count > 2] == []


def test_each_option_is_understood_as_it_is_written_and_as_it_is_said():
    pronunciations, also = Pronunciations(all_pronunciations()), all_nicknames()
    lost = []
    for card in (*STOCK.cards("dumb-ass"), *STOCK.cards("marry-date-dump")):
        grammar = answer_grammar(card.options, nicknames=also)
        for letter, option in zip(LETTERS, card.options, strict=False):
            said = locale().numerals.spoken(option), pronunciations.respelt(option, locale().accent)
            for text in {option, *said}:
                match grammar.match(text):
                    case Matched(meaning) | Unsure(meaning) if label(meaning) == letter:
                        continue
                lost.append((card.id, text))
    assert lost == []
