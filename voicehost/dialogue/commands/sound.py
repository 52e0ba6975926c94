"""Commands that change how the host sounds and listens."""

from collections.abc import Callable
from dataclasses import replace

from voicehost.dialogue.commands.defining import command, in_a_game
from voicehost.dialogue.cues import Adjust, Chore
from voicehost.dialogue.lines import lines
from voicehost.dialogue.settings import FASTEST, LONGEST_RACE, LOUDEST, QUIETEST, SLOWEST, Settings
from voicehost.dialogue.state import Command, Host, Source
from voicehost.language.meanings import Order
from voicehost.table.lines import Line

_SPEED_STEP = 1.2
_VOLUME_STEP = 20
_SHORTEST_RACE = 4


def adjust(host: Host, settings: Settings) -> None:
    host.settings = settings
    host.cue(Adjust(settings))


def _setting(id: str, changed: Callable[[Settings], Settings], line: Callable[[Settings], Line]) -> Command:
    @command(id)
    def change(host: Host, order: Order, source: Source) -> None:
        adjust(host, changed(host.settings))
        host.say(line(host.settings))

    return change


def _dial(id: str, turned: Callable[[Settings], Settings], line: Callable[[Settings], Line]) -> Command:
    @command(id)
    def turn(host: Host, order: Order, source: Source) -> None:
        before = host.settings
        adjust(host, turned(before))
        host.say(lines.at_limit() if host.settings == before else line(host.settings))

    return turn


def _speed(now: Settings, wanted: float) -> Settings:
    return replace(now, speed=min(FASTEST, max(SLOWEST, round(wanted / 5) * 5)))


def _volume(now: Settings, step: int) -> Settings:
    return replace(now, volume=min(LOUDEST, max(QUIETEST, now.volume + step)))


def _race(now: Settings, longer: bool) -> Settings:
    seconds = now.race_seconds or Settings().race_seconds
    return replace(
        now, race_seconds=min(LONGEST_RACE, seconds * 2) if longer else max(_SHORTEST_RACE, seconds // 2)
    )


faster = _dial("faster", lambda s: _speed(s, s.speed * _SPEED_STEP), lambda s: lines.speed(s.speed))
slower = _dial("slower", lambda s: _speed(s, s.speed / _SPEED_STEP), lambda s: lines.speed(s.speed))
louder = _dial("louder", lambda s: _volume(s, _VOLUME_STEP), lambda s: lines.volume(s.volume))
quieter = _dial("quieter", lambda s: _volume(s, -_VOLUME_STEP), lambda s: lines.volume(s.volume))
less = _setting("less", lambda s: replace(s, brief=True), lambda _: lines.less())
more = _setting("more", lambda s: replace(s, brief=False), lambda _: lines.more())
longer = _setting("race-longer", lambda s: _race(s, True), lambda s: lines.race_seconds(s.race_seconds))
shorter = _setting("race-shorter", lambda s: _race(s, False), lambda s: lines.race_seconds(s.race_seconds))
untimed = _setting("race-untimed", lambda s: replace(s, race_seconds=0), lambda _: lines.race_untimed())
prints_on = _setting("prints-on", lambda s: replace(s, voice_prints=True), lambda _: lines.prints_on())
prints_off = _setting("prints-off", lambda s: replace(s, voice_prints=False), lambda _: lines.prints_off())


def _set_to(
    id: str, turned: Callable[[Settings, int], Settings], line: Callable[[Settings], Line]
) -> Command:
    @command(id)
    def set_to(host: Host, order: Order, source: Source) -> None:
        adjust(host, turned(host.settings, int(order.value[:6])))
        host.say(line(host.settings))

    return set_to


set_speed = _set_to("set-speed", _speed, lambda s: lines.speed(s.speed))
# "Volume five" is out of ten.
set_volume = _set_to(
    "set-volume",
    lambda s, n: _volume(s, n * (10 if n <= 10 else 1) - s.volume),
    lambda s: lines.volume(s.volume),
)


@command("wake-word")
def wake_word(host: Host, order: Order, source: Source) -> None:
    host.by_name = True
    host.say(lines.wake_word())


@command("no-wake-word")
def no_wake_word(host: Host, order: Order, source: Source) -> None:
    host.by_name = False
    host.say(lines.no_wake_word())


@command("voice")
def change_voice(host: Host, order: Order, source: Source) -> None:
    voices, now = list(host.kit.voices), host.settings
    if len(voices) > 1:
        adjust(host, replace(now, voice=voices[(voices.index(now.voice) if now.voice in voices else 0) - 1]))
    host.say(lines.voice() if len(voices) > 1 else lines.one_voice())


@command("prints-erase", in_a_game, lambda *_: lines.check_prints_erase(), erases=True)
def erase_prints(host: Host, order: Order, source: Source) -> None:
    host.cue(Chore("erase-prints"))
    host.say(lines.prints_erased())


@command("tour")
def tour(host: Host, order: Order, source: Source) -> None:
    sounds = {
        "listening": lines.tour_listening(),
        "understood": lines.tour_understood(),
        "dice": lines.tour_dice(),
        "right": lines.tour_right(),
        "wrong": lines.tour_wrong(),
        "go": lines.tour_go(),
        **{earcon: line for game in host.kit.games.values() for earcon, line in game.sounds.items()},
        "win": lines.tour_win(),
    }
    for earcon, line in sounds.items():
        host.say(line)
        host.chime(earcon)


@command("sound-check")
def sound_check(host: Host, order: Order, source: Source) -> None:
    if host.kit.spoken:
        search(host)
    else:
        host.say(lines.no_sound())


def search(host: Host) -> None:
    host.ask(lines.sound_search())
    host.cue(Chore("find-microphone"))


def microphone_found(host: Host, name: str | None) -> None:
    if name:
        adjust(host, replace(host.settings, microphone=name, sound_checked=True))
    host.say(lines.sound_good() if name else lines.sound_bad())
