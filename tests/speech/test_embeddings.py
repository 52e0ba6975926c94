"""The judge with its embedding model."""

from statistics import fmean

import pytest

from scripts.bench.shouts import BLIND_TUNING, SHARED, TUNING, cases
from tests.language.test_judge import GODS, card
from voicehost.cli.wiring import locale
from voicehost.language.judging.judge import Verdict
from voicehost.speech.embeddings import Embeddings
from voicehost.speech.models import store
from voicehost.table.cards import Question

CARS = card("Kia,Honda,Mazda,Nissan", "Kia is Korean; the others are Japanese.", "Japanese", "Korean")
DRINKS = card("Paloma,Mojito,Daiquiri,Zombie", "A paloma has tequila; the others have rum.", "rum", "tequila")


@pytest.fixture(scope="module")
def judge():
    return locale().judge(Embeddings().similarity)


@pytest.mark.models
def test_a_paraphrase_needs_the_model_and_the_right_way_round(judge):
    assert locale().judge().verdict(CARS, "it's from Seoul") is Verdict.WRONG
    assert judge.verdict(CARS, "it's from Seoul") is Verdict.RIGHT
    assert judge.verdict(CARS, "it's from Tokyo and the rest are from Seoul") is Verdict.WRONG
    assert judge.verdict(CARS, "it isn't from Seoul") is Verdict.WRONG


@pytest.mark.models
def test_another_thing_of_the_same_kind_is_no_paraphrase(judge):
    assert judge.verdict(DRINKS, "it's made with vodka") is Verdict.WRONG
    assert judge.verdict(CARS, "it's Chinese") is Verdict.WRONG


@pytest.mark.models
@pytest.mark.parametrize("home", ["volcano", "cathedral", "submarine", "windmill", "chimney", "bakery"])
def test_nonsense_is_wrong(judge, home):
    options, reason = ("badger", "penguin", "giraffe", "octopus"), f"The penguin lives in a {home}."
    question = Question("", "who", "Storybook animals", options, 1, reason, ("meadow",), (home,))
    assert judge.verdict(question, "because it plays the trombone") is Verdict.WRONG


@pytest.mark.models
@pytest.mark.parametrize("path", [TUNING, SHARED], ids=["ours", "shared"])
def test_the_targets_hold(judge, path):
    if not path.exists():
        pytest.skip("the shared shouts are not here")
    shouts = cases(path)
    taken = [case.right for case in shouts if judge.verdict(case.card, case.text) is Verdict.RIGHT]
    assert taken.count(True) >= 0.85 * sum(case.right for case in shouts)
    assert taken.count(False) <= 0.05 * sum(not case.right for case in shouts)


def test_it_goes_on_without_the_model(monkeypatch, tmp_path):
    monkeypatch.setenv("VOICEHOST_MODELS", str(tmp_path))
    judge = locale().judge(Embeddings().similarity)
    judge.warm()
    assert judge.verdict(GODS, "he's a Viking") is Verdict.RIGHT
    assert judge.verdict(CARS, "it's from Seoul") is Verdict.WRONG


def test_a_model_that_will_not_load_is_reported_once(monkeypatch, tmp_path, caplog):
    (tmp_path / "model.onnx").write_text("not a model")
    monkeypatch.setattr(store, "locate", lambda name: tmp_path)
    judge = locale().judge(Embeddings().similarity)
    assert [judge.verdict(CARS, "it's from Seoul") for _ in range(2)] == [Verdict.WRONG] * 2
    assert caplog.text.count("models get minilm") == 1


@pytest.mark.models
@pytest.mark.parametrize(
    ("shout", "judged"),
    [
        ("it's from Seoul and the others are Japanese", Verdict.RIGHT),
        ("it's a lorry and the others are Japanese", Verdict.UNSURE),
        ("it's Chinese and the others are Japanese", Verdict.WRONG),
    ],
)
def test_one_right_half_does_not_carry_the_other(judge, shout, judged):
    assert judge.verdict(CARS, shout) is judged


@pytest.mark.models
@pytest.mark.slow
def test_the_targets_hold_on_the_blind_shouts_that_were_tuned_on(judge):
    judged = [(case, judge.verdict(case.card, case.text)) for case in cases(BLIND_TUNING)]

    def share(verdict, *kinds):
        return fmean(given is verdict for case, given in judged if not kinds or case.kind in kinds)

    assert share(Verdict.RIGHT, "plain", "loose", "inverse", "other-true") >= 0.92
    assert share(Verdict.RIGHT, "other-true") >= 0.8
    assert share(Verdict.RIGHT, "near-miss") <= 0.05
    assert share(Verdict.CHATTER, "talk") >= 0.9
    assert share(Verdict.UNSURE) <= 0.15
