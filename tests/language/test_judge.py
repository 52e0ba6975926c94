"""The judge by words and sounds alone, which every machine has."""

import csv
import shutil
import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scripts.bench.shouts import ROOT, TUNING, cases
from voicehost.cli.wiring import locale
from voicehost.errors import BadInput
from voicehost.language.judging.judge import Verdict
from voicehost.table.cards import LETTERS, Question

RIGHT, WRONG, CHATTER = Verdict.RIGHT, Verdict.WRONG, Verdict.CHATTER
verdict = locale().judge().verdict


def card(options, reason, others="", odd="", clue="Four of a kind"):
    """The first option is the answer."""
    phrases = (tuple(filter(None, text.split("|"))) for text in (others, odd))
    return Question("", "what", clue, tuple(options.split(",")), 0, reason, *phrases)


GODS = card(
    "Odin,Zeus,Hera,Apollo", "Odin is Norse; the others are Greek.", "Greek", "Norse|Viking", "Gods of old"
)


@pytest.mark.parametrize(
    "shout",
    [
        "Odin is Norse",
        "Viking!",
        "Greek",
        "the rest are from Greece",
        "he isn't Greek",
        "he’s not Greek, is he",
        "Odin's Norse, isn't he?",
        "no, he's Norse",
        "no no he's norse",
        "Norse, not Greek",
        "he's not Greek he's Norse",
        "he's Norse and they're Greek",
        "they're all Greek except Odin",
        "unlike the others he is Norse",
        "none of the others are Norse",
        "Zeus, Hera and Apollo are Greek",
        "the Greeks didn't worship him",
        "I think maybe he's Norse",
        "me, me, Viking",
        "I'm going to say he's Norse",
        "isn't he Norse?",
        "everyone but Odin is Greek",
        "he's a biking",
        "he's a vie king",
    ],
)
def test_right(shout):
    assert verdict(GODS, shout) is RIGHT


@pytest.mark.parametrize(
    "shout",
    [
        "Odin is Greek",
        "the others are Norse",
        "Zeus is a Viking",
        "he isn't Norse",
        "he isnt norse",
        "not Norse",
        "no way is he Norse",
        "I don't think he's Norse",
        "he's anything but Norse",
        "the others aren't Greek",
        "they're all Norse apart from Odin",
        "he's Norse and the others are Norse",
        "oh din was Greek",
        "he's Roman or Norse",
        "Roman, Egyptian, Norse",
        "he's Roman, he's Celtic, he's Norse",
        "he's tall and blind and Norse",
        "he has a beard",
        "beard",
        "because",
        "because Odin",
        "because I said so",
        "Norse " * 1000,
    ],
)
def test_wrong(shout):
    assert verdict(GODS, shout) is WRONG


@pytest.mark.parametrize(
    "shout",
    [
        "",
        "?!",
        "yes!",
        "No.",
        "Thank you.",
        "woo hoo",
        "nice one",
        "Odin",
        "it's Odin, obviously",
        "they're gods of old",
        "I knew it",
        "that's not fair",
        "hang on a second",
        "who's got my drink",
        "my uncle married a Greek dentist",
        "did you watch that Viking show",
    ],
)
def test_chatter_spends_no_try(shout):
    assert verdict(GODS, shout) is CHATTER


FILMS = card("Endor,Mordor,Rohan,Shire", "Endor is in Star Wars.", "Lord of the Rings", "Star Wars")
LEGS = card("Mite,Ant,Bee,Wasp", "A mite has eight legs; the others have six.", "six legs", "eight legs")
HOMES = card("Klimt,Monet,Degas,Rodin", "Klimt was Austrian; the others were French.", "French", "Austrian")
BIRDS = card("Gull,Emu,Kiwi,Rhea", "A gull flies; the others don't.", "flightless|cannot fly", "can fly")
BLADES = card("Spoon,Knife,Axe,Saw", "The others have a blade; a spoon does not.")
SHIPS = card(
    "Titanic,Jaws,Hook,Duel", "Titanic was directed by James Cameron; the others by Steven Spielberg."
)
MEATS = card("Lamb,Beef,Mutton,Venison", "Lamb is young; the others are grown.")
CATS = card("Pluto,Top Cat,Felix,Tom", "Pluto is a dog; the others are cats.")
GAMES = card("Polo,Cricket,Baseball,Rounders", "Polo is played on horses.", "innings|notes", "horses")
MONTHS = card("May,April,June,November", "May is longer.", "thirty days", "thirty-one days")
CITIES = card("Boston,Ottawa,Quebec,Banff", "Boston is in the USA.", "", "American", "North American cities")
UNDEAD = card(
    "Dawn,Dracula,Blade,Twilight", "Dawn has a zombie; the others have vampires.", "vampire", "zombie"
)
FEES = card("Zoo,Park,Beach,Library", "The zoo charges; the others are free.", "free", "charges")
CAKES = card("Meringue,Muffin,Scone,Bun", "The others have gluten.", "gluten", "gluten free")


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        (FILMS, "it's from star was", "it's from Star Trek"),
        (LEGS, "it has 8 legs", "it has ten legs"),
        (LEGS, "the rest have six legs", "it has long legs"),
        (HOMES, "he's from Austria", "he's from Australia"),
        (BIRDS, "the others can't fly", "the gull can't fly"),
        (BIRDS, "the rest are flight list", "it's flightless"),
        (BLADES, "no blade", "the spoon has a blade"),
        (BLADES, "it's blade-free", "the others have no blades"),
        (BLADES, "bladeless", "the rest are bladeless"),
        (SHIPS, "Spielberg directed the others", "Spielberg directed Titanic"),
        (SHIPS, "Cameron made it", "it was directed by a woman"),
        (MEATS, "the lam is young", "the lam comes fully grown"),
        (CATS, "he isn't a cat", "he's a cat"),
        (GAMES, "it's not played on foot but in a saddle on horses", "it has innings"),
        (MONTHS, "the others have 30 days", "it has thirty days"),
        (CITIES, "it's American", "North American cities"),
        (UNDEAD, "the rest have no zombies", "the rest have zombies"),
        (FEES, "they're all free", "it's free"),
        (FEES, "it isn't free", "the others aren't free"),
        (CAKES, "it's gluten free", "the rest are gluten free"),
        (CAKES, "it's completely free of gluten", "it isn't free from gluten"),
    ],
)
def test_close_calls(question, right, wrong):
    assert verdict(question, right) is RIGHT
    assert verdict(question, wrong) is not RIGHT


_FORMS = """movie/movies cookie/cookies zombie/zombies horse/horses city/cities fly/flies/flying/fliers
    pie/pies tie/ties/tied lens/lenses iris/irises virus/viruses emu/emus calf/calves hero/heroes
    chilli/chillies fisherman/fishermen colour/colors feather/feathers/feathered string/strings/stringed
    breed/breeds/breeding add/added swim/swimmers/swimming ski/skis/skied sky/skies plan/planned"""


def test_a_words_forms_meet_each_other_and_no_other_word():
    stems = {forms: set(map(locale().idiom.stem, forms.split("/"))) for forms in _FORMS.split()}
    assert [forms for forms, found in stems.items() if len(found) > 1] == []
    assert len(set.union(*stems.values())) == len(stems)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("Gluten Free", "no gluten"),
        ("seed free", "no seed"),
        ("hands-free", "no hands"),
        ("free of nuts", "without nuts"),
        ("a cake free from nuts", "a cake without nuts"),
        *[
            (text, text)
            for text in (
                "they are all free",
                "born free",
                "they roam free",
                "he was set free",
                "entirely free",
                "it involves free kicks",
                "it is free of charge",
                "it broke free from spain",
            )
        ],
    ],
)
def test_free_denies_only_what_a_thing_is_free_of(text, meant):
    assert " ".join(locale().idiom.spelt_out(text)) == meant


def test_a_card_with_a_reason_alone_is_judged_from_it():
    bare = replace(GODS, others=(), odd=())
    assert [verdict(bare, shout) for shout in ("he's Norse", "the rest are Greek", "he's Greek")] == [
        *(RIGHT, RIGHT, WRONG)
    ]


def test_a_card_with_no_reason_takes_nothing():
    assert RIGHT not in {verdict(card("A,B,C,D", ""), shout) for shout in ("", "because", "it's a fish")}


def built_in_cards():
    for deck in ("who", "what", "where"):
        with (ROOT / f"decks/{deck}.csv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file):
                phrases = (tuple(filter(None, row[field].split("|"))) for field in ("others", "odd"))
                options, answer = tuple(row[letter] for letter in "abcd"), LETTERS.index(row["answer"])
                yield Question(row["id"], deck, row["clue"], options, answer, row["reason"], *phrases)


def test_every_built_in_card_takes_its_own_reason_and_refuses_the_reverse():
    faults, cards = [], list(built_in_cards())
    for each in cards:
        answer = each.options[each.answer]
        right = [each.reason, f"I think {each.reason}", *each.odd, *each.others]
        right += [f"{answer} is {p}" for p in each.odd] + [f"the others are {p}" for p in each.others]
        wrong = [f"{answer} is {p}" for p in each.others] + [f"the others are {p}" for p in each.odd]
        wrong += ["because it plays the trombone"]
        for expected, shouts in ((RIGHT, right), (WRONG, wrong), (CHATTER, [answer, each.clue])):
            faults += [(each.id, shout) for shout in shouts if verdict(each, shout) is not expected]
    assert len(cards) >= 300
    assert faults == []


def test_without_the_model_most_right_shouts_are_taken_and_hardly_a_wrong_one():
    taken = [case.right for case in cases(TUNING) if verdict(case.card, case.text) is RIGHT]
    assert taken.count(True) >= 0.8 * 180
    assert taken.count(False) <= 0.02 * 180


_PARTS = "he they others not no and or but is are Odin Zeus Norse Greek except one less , ; 's"
_WORDS = st.sampled_from(_PARTS.split())
_TEXTS = st.text(max_size=30) | st.lists(_WORDS, max_size=10).map(" ".join)


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.tuples(*[_TEXTS] * 4), _TEXTS, st.lists(_TEXTS, max_size=2).map(tuple), _TEXTS)
def test_because_is_always_a_try_on_any_card(options, reason, odd, shout):
    for question in (Question("", "who", "", options, 1, reason, (), odd), GODS):
        assert verdict(question, f"because {shout}") is not CHATTER


def test_opening_the_judge_and_taking_the_cards_own_words_loads_no_model():
    script = (
        "import sys; from voicehost.speech.embeddings import Embeddings;"
        "from voicehost.cli.wiring import locale;"
        "from voicehost.table.cards import Question;"
        f"print(locale().judge(Embeddings().similarity).verdict({GODS!r}, 'he is a Viking').name,"
        "*{'numpy', 'onnxruntime'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["RIGHT"]


def with_judge_lists(folder, change):
    """English, but for its judge.toml, which is left out if the change gives nothing."""
    shutil.copytree(locale().folder, folder, dirs_exist_ok=True)
    file = folder / "judge.toml"
    if changed := change(file.read_text("utf-8")):
        file.write_text(changed, "utf-8")
    else:
        file.unlink()
    return replace(locale(), folder=folder)


CATS = card(
    "Wal,Löwe,Tiger,Luchs", "Der Wal schwimmt; die anderen sind Katzen.", "Katzen", "im Meer", "Keine Katzen"
)


@pytest.mark.parametrize(
    ("shout", "judged"),
    [
        ("er lebt im Meer", RIGHT),
        ("alles KATZEN!", RIGHT),
        ("der Wal schwimmt", RIGHT),
        ("because der ist blau", WRONG),
        ("der ist blau", CHATTER),
        ("im Meerschweinchen", CHATTER),
        ("Keine Katzen", CHATTER),
        ("Wal", CHATTER),
        ("", CHATTER),
    ],
)
def test_a_language_without_the_judges_lists_goes_by_key_phrases(tmp_path, shout, judged):
    def no_model(text, others):
        pytest.fail("the model knows only English")

    judge = with_judge_lists(tmp_path, lambda lists: None).judge(no_model)
    judge.warm()
    assert judge.verdict(CATS, shout) is judged


def test_a_denial_is_known_only_from_the_lists(tmp_path):
    judge = with_judge_lists(tmp_path, lambda lists: lists.replace('"never"', '"nie"')).judge()
    assert [verdict(GODS, f"he is {word} Norse") for word in ("never", "nie")] == [WRONG, RIGHT]
    assert [judge.verdict(GODS, f"he is {word} Norse") for word in ("never", "nie")] == [RIGHT, WRONG]


@pytest.mark.parametrize(("good", "bad"), [("\nbids =", "\nbits ="), ("'^wr'", "'(wr'"), ("[lack]", "[lack")])
def test_a_fault_in_the_lists_names_the_file(tmp_path, good, bad):
    with pytest.raises(BadInput, match=r"judge\.toml"):
        with_judge_lists(tmp_path, lambda lists: lists.replace(good, bad)).judge()
