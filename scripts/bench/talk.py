"""How long the host talks: whole four-player games, synthesised as in live play."""

import random
import sys
from functools import cache

import numpy as np

from voicehost import paths
from voicehost.audio.earcons import earcon
from voicehost.cli import wiring
from voicehost.decks.pronunciations import all_pronunciations
from voicehost.decks.shelf import Shelf
from voicehost.dialogue.cues import Announce, Cue, Earcon, Listen, Say, Timer
from voicehost.dialogue.events import Elapsed, Opened, Typed
from voicehost.dialogue.host import new_host, step
from voicehost.dialogue.record import Setup
from voicehost.dialogue.settings import Settings
from voicehost.dialogue.state import Host, Kit
from voicehost.home.dealing import Dealer
from voicehost.speech.voices.engines import available, open_voice
from voicehost.speech.voices.voice import Voice
from voicehost.stage.mouth import pause, sentences
from voicehost.stage.plan import roster
from voicehost.table.cards import LETTERS, Question

SEEDS = range(3)
KNOWN = 0.6  # the share of answers that the players get right


@cache
def _voice() -> Voice:
    return open_voice(available()[0], wiring.locale().accent, all_pronunciations())


@cache
def _spoken(sentence: str) -> float:
    audio, rate = _voice().speak(sentence, Settings().speed)
    return len(audio) / rate


def seconds(cue: Cue, brief: bool = False) -> float:
    if isinstance(cue, Earcon):
        audio, rate = earcon(cue.name)
        return len(audio) / rate
    said = sentences(cue.text, wiring.locale().wording) if isinstance(cue, Say) else []
    return sum(map(_spoken, said)) + len(said) * pause(Settings(brief=brief))


def reply(host: Host, ask: Listen, rng: random.Random) -> str:
    card = host.state.card(host.box) if host.state.category else None
    if isinstance(card, Question) and ask.about == "answer":
        return LETTERS[card.answer] if rng.random() < KNOWN else rng.choice(LETTERS)
    if isinstance(card, Question) and ask.about == "reason":
        return f"{ask.who[0]}: {rng.choice([card.reason, 'pass'])}"
    return " ".join(rng.sample("123", 3)) if ask.about == "ranking" else ask.examples[0]


def _kit() -> Kit:
    locale, dealer = wiring.locale(), Dealer(Shelf(paths.home(), wiring.stock()), (), None, print)
    return Kit(
        wiring.games(),
        locale.lexicon,
        locale.wording,
        dealer.deal,
        locale.judge().verdict,
        one_game=True,
        spoken=True,
    )


def game(name: str, seed: int, brief: bool) -> list[Cue]:
    players, rng = roster(wiring.locale(), "Ann,Bob,Carmen,Dmitri", None), random.Random(seed)
    host = new_host(
        _kit(), Settings(brief=brief, sound_checked=True), seed, Setup(name, board="short"), players
    )
    host, cues = step(host, Opened())
    while not host.done:
        ask = next(cue for cue in reversed(cues) if isinstance(cue, Listen))
        if ask.about == "breather":
            host, more = step(host, Elapsed(next(cue for cue in reversed(cues) if isinstance(cue, Timer)).id))
        else:
            host, more = step(host, Typed(reply(host, ask, rng)))
        cues = cues + more
    return cues


def card_times(cues: list[Cue]) -> list[float]:
    """From each turn's start to its end. The last runs on to the winner, and stops at the awards."""
    times: list[float] = []
    for cue in cues:
        if isinstance(cue, Announce) and cue.event in ("awards", "end"):
            break
        if isinstance(cue, Announce) and cue.event == "turn":
            times.append(0)
        if times:
            times[-1] += seconds(cue)
    return times


def main() -> None:
    print(
        "| game | a card: median | 90th percentile | a game | with say less | cut | the rules |\n"
        + "|---" * 7
        + "|"
    )
    for name in sys.argv[1:] or wiring.games():
        usual, brief = ([game(name, seed, less) for seed in SEEDS] for less in (False, True))
        median, long = np.percentile([time for cues in usual for time in card_times(cues)], [50, 90])
        whole = np.mean([sum(map(seconds, cues)) for cues in usual])
        less = np.mean([sum(seconds(cue, brief=True) for cue in cues) for cues in brief])
        rules = step(new_host(_kit(), Settings(sound_checked=True), 0, Setup(name)), Typed("rules"))[1][0]
        print(
            f"| {name} | {median:.1f} s | {long:.1f} s | {whole:.0f} s | {less:.0f} s | {1 - less / whole:.0%} "
            f"| {seconds(rules):.0f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main()
