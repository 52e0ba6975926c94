"""`voicehost doctor`: try each part for real, and name the remedy for any that fails.

A part's modules are imported by its own check, so that one that is broken does not hide the others.
"""

import argparse
import importlib
import queue
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from typing import TYPE_CHECKING

from voicehost import paths
from voicehost.cli.wiring import locale
from voicehost.dialogue.settings import VOICES
from voicehost.errors import BadInput
from voicehost.plain import plain
from voicehost.speech import packages
from voicehost.speech.models import store, supply
from voicehost.table.lines import Text

if TYPE_CHECKING:
    from voicehost.audio.clips import Audio

REINSTALL = "Delete .venv and the models folder, then run scripts/play."
TYPED = (
    *("aiohttp", "filelock", "ftfy", "hassil", "ifaddr", "jellyfish", "msgspec"),
    *("platformdirs", "rapidfuzz", "segno", "tomlkit", "unicode_rbnf", "wakepy", "xlrd", "yaml"),
)
OPTIONS, MEANT = ("Zeus", "Odin", "Hera", "Apollo"), "B"
WPM = 160
AUDIBLE = 0.02  # the peak of a voice that said something
DEVICE_PATIENCE = 20  # seconds; a device reports its own failure, or its silence, well within this


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--microphone", metavar="NAME", help="check this one, not the one in the settings")
    parser.add_argument("--speaker", metavar="NAME", help="check this one, not the one in the settings")
    parser.add_argument("--strict", action="store_true", help="exit with 1 if there is a problem")


def run(args: argparse.Namespace) -> int:
    failed = []
    for part, check in _checks(args):
        try:
            with packages.explained():
                line = f"OK. {part}: {check()}"
        except Exception as error:  # whatever a library throws is a finding
            unforeseen = f"{type(error).__name__}: {str(error).rstrip('.')}. {REINSTALL}"
            line = f"Problem. {part}: {error if isinstance(error, BadInput) else unforeseen}"
            failed.append(part)
        print(plain(line), flush=True)
    print(f"Needs attention: {'; '.join(failed)}." if failed else "All is well.")
    return 1 if failed and args.strict else 0


def _checks(args: argparse.Namespace) -> Iterator[tuple[str, Callable[[], str]]]:
    yield "Python packages", _packages
    yield "Home folder", _home
    yield "Decks", _decks
    yield "PortAudio", _portaudio
    yield "Microphone", lambda: _microphone(_chosen(args, "microphone"))
    yield "Speaker", lambda: _speaker(_chosen(args, "speaker"))
    for name in store.names():
        yield f"Model {name}", partial(_model, name)
    spoken: list[Audio] = []
    for name in VOICES:
        yield f"Voice {name}", partial(_voice, name, spoken)
    yield "Talking over the host", lambda: _echo(args, spoken)
    if store.locate("whisper") or not store.uses_vosk(None):
        yield "Ears whisper", partial(_ears, "whisper", spoken)
    if store.own_vosk() or store.locate("vosk"):
        yield "Ears vosk", partial(_ears, "vosk", spoken)
    yield "Judge", _judge
    yield "Voice prints", _prints


def _packages() -> str:
    for module in TYPED:
        if not packages.installed(module):
            raise BadInput(f"{module} is not installed. Run scripts/play, or install voicehost again.")
    packages.require(*packages.SPOKEN)
    required = (*TYPED, *packages.SPOKEN)
    for module in required:
        if module != "sounddevice":  # importing it starts PortAudio, which has its own check
            importlib.import_module(module)
    return f"all {len(required)} load."


def _home() -> str:
    try:
        paths.home().mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=paths.home(), buffering=0) as file:
            file.write(b"room for a save")
    except OSError as error:
        raise BadInput(
            f"{paths.home()} can't be written ({error.strerror}), so games are not saved. "
            "Make room there, or set VOICEHOST_HOME to a folder that you can write."
        ) from error
    return f"{paths.home()} can be written."


def _decks() -> str:
    from voicehost.cli import wiring
    from voicehost.decks.shelf import Shelf

    stock = wiring.stock()
    shelf = Shelf(paths.home(), stock)
    shelf.nicknames()
    sound = shelf.added_decks()
    if damaged := [name for name in shelf.added_names() if name not in sound]:
        raise BadInput(f"damaged: {', '.join(damaged)}. Add each again with `voicehost deck add`.")
    for deck in sound.values():
        stock.read([deck.path])
    for game, boards in stock.boards.items():
        for name in boards.built_in:
            stock.board(name, game)
    cards = ", ".join(f"{len(stock.cards(game))} {each.noun} cards" for game, each in stock.layouts.items())
    return f"{cards} and the boards. Added decks: {len(sound)}."


def _worded(trouble: Text) -> str:
    return locale().wording.text(trouble)


def _portaudio() -> str:
    from voicehost.audio.devices import pair as devices
    from voicehost.audio.devices.troubles import Unusable

    packages.require(*packages.SOUND)
    try:
        microphones, speakers = (
            ", ".join(names()) or "none" for names in (devices.microphones, devices.speakers)
        )
    except Unusable as fault:
        raise BadInput(_worded(fault.trouble)) from None
    return f"it starts. Microphones: {microphones}. Speakers: {speakers}."


def _chosen(args: argparse.Namespace, device: str) -> str | None:
    """The device that a game would use, given the same flag. None is the system's default."""
    from voicehost.home import settings_file

    settings, _ = settings_file.load(paths.home() / "settings.toml")
    flag: str | None = getattr(args, device)
    return (getattr(settings, device) if flag is None else flag) or None


def _microphone(name: str | None) -> str:
    from voicehost.audio.devices.pair import Devices

    outcomes: queue.SimpleQueue[bool] = queue.SimpleQueue()
    devices = Devices(
        name,
        None,
        lambda frame, _: outcomes.put(True) if frame.samples.any() else None,
        lambda _: outcomes.put(False),
    )
    with closing(devices):
        devices.open_microphone()
        if not _worked(outcomes):
            raise BadInput(
                _worded(devices.trouble) or "it gives no sound. Check the system's sound settings."
            )
    return "it gives sound."


def _speaker(name: str | None) -> str:
    import numpy as np

    from voicehost.audio.clips import RATE
    from voicehost.audio.devices.pair import Devices

    outcomes: queue.SimpleQueue[bool] = queue.SimpleQueue()
    devices = Devices(None, name, lambda *_: None, lambda _: outcomes.put(False))
    beats = np.linspace(0, np.pi, RATE // 4)
    with closing(devices):
        devices.open_speaker()
        tone = 0.2 * np.sin(beats) * np.sin(220 * beats)  # 440 Hz, swelling and fading
        devices.play(tone.astype(np.float32), RATE)
        devices.mark(lambda: outcomes.put(True))
        if not _worked(outcomes) or devices.trouble:
            raise BadInput(
                _worded(devices.trouble) or "it takes no sound. Check the system's sound settings."
            )
    return "it played a short tone. If you heard none, turn up the volume."


def _worked(outcomes: queue.SimpleQueue[bool]) -> bool:
    try:
        return outcomes.get(timeout=DEVICE_PATIENCE)
    except queue.Empty:
        return False


def _model(name: str) -> str:
    wanted = store.manifest(name)
    fault = store.fault(wanted, thorough=True)
    if fault is None:
        return "its checksums are right."
    if not wanted.folder.exists():
        if wanted.stage == "later":
            return f"it comes between games. To have it now, run: voicehost models get {name}"
        if name not in (*supply.for_voice(None), *supply.for_ears(None)):
            return "optional, and not downloaded."
    raise BadInput(f"{fault}. Run: voicehost models get {name}")


def _voice(name: str, spoken: "list[Audio]") -> str:
    import soxr

    from voicehost.audio.clips import RATE
    from voicehost.decks.pronunciations import all_pronunciations
    from voicehost.speech.voices.engines import NO_ESPEAK, available, open_voice
    from voicehost.speech.voices.voice import VoiceFailed

    if name == "system" and name not in available():
        raise BadInput(NO_ESPEAK)
    try:
        with closing(open_voice(name, locale().accent, all_pronunciations(paths.home()))) as voice:
            audio, rate = voice.speak(locale().accent.second_option, WPM)
    except VoiceFailed as error:
        raise BadInput(f"it can't speak ({error}). Install it again, or use the other voice.") from error
    if abs(audio).max(initial=0) < AUDIBLE:
        raise BadInput("it gives only silence. Install it again, or use the other voice.")
    spoken.append(soxr.resample(audio, rate, RATE))
    return f"it made {len(audio) / rate:.1f} seconds of speech."


def _echo(args: argparse.Namespace, spoken: "list[Audio]") -> str:
    from voicehost.audio.devices.echo_check import echo_removed

    if not spoken:
        return "not tried, for there is no voice to try it with."
    decibels = echo_removed(_chosen(args, "microphone"), _chosen(args, "speaker"), spoken)
    if decibels is None:
        return (
            "off, for it found no echo that it can cancel, so it listens only once it has finished. "
            "With a headset, give --barge-in."
        )
    return f"on, for it takes {decibels:.0f} dB of its own voice out of the microphone."


def _ears(name: str, spoken: "list[Audio]") -> str:
    from voicehost.cli.hear import first_reply
    from voicehost.language.loose import answer_grammar
    from voicehost.speech.ears.recognisers import open_ears
    from voicehost.stage.endpointer import Endpointer

    accent = locale().accent
    supply.for_ears(name)  # an absent package is named before an absent model
    listener, grammar = Endpointer(open_ears(name, accent)), answer_grammar(locale().lexicon, OPTIONS)
    if not spoken:
        raise BadInput("they load, but there is no voice to try them with. Mend a voice first.")
    if all(first_reply(listener.hear_clip(clip, grammar), grammar)["heard"] != MEANT for clip in spoken):
        raise BadInput(f'they missed a synthetic "{accent.second_option}" Run: voicehost models get {name}')
    return f'they understood a synthetic "{accent.second_option}"'


def _judge() -> str:
    from voicehost.speech.embeddings import Embeddings

    packages.require(*packages.JUDGE)
    importlib.import_module("onnxruntime")  # the judge itself would play on without it
    if not store.manifest("minilm").folder.exists():
        return "it goes by words alone until the minilm model comes."
    scores = Embeddings().similarity("a kind of dog", ["a breed of hound", "the price of steel"])
    if scores is None or scores[0] <= scores[1]:
        raise BadInput(
            "it works, but with no embedding model it misses reasons put in other words. "
            "Run: voicehost models get minilm"
        )
    return "its embedding model knows a paraphrase."


def _prints() -> str:
    from voicehost.speech.prints.voice_prints import open_prints

    if not store.manifest("speaker").folder.exists():
        return "the host asks who shouted until the speaker model comes."
    if open_prints(paths.home()) is None:
        raise BadInput("with no model, the host asks who shouted. Run: voicehost models get speaker")
    return "their model loads."
