"""Writing a transcript of a game as it is played."""

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

from voicehost.dialogue import controls, turns
from voicehost.dialogue.cues import Announce, Cue, Say, Timer, Whisper
from voicehost.dialogue.events import (
    Arrived,
    Buzzed,
    Elapsed,
    Event,
    MicrophoneFound,
    Notice,
    PadsHeld,
    Sent,
    Spoken,
    Tapped,
    Ticked,
    Typed,
)
from voicehost.dialogue.record import Saved
from voicehost.dialogue.state import Host
from voicehost.errors import BadInput
from voicehost.home import regulars_file, schema
from voicehost.plain import plain
from voicehost.stage.plan import Plan
from voicehost.table.players import Player
from voicehost.transcripts.format import FORMAT, SOMEONE

if TYPE_CHECKING:
    from voicehost.audio.clips import Audio


class Recorder:
    """From a secret choice until its card is revealed, lines are held back; with no reveal, for ever."""

    def __init__(self, plan: Plan, host: Host, saved: Saved | None) -> None:
        assert plan.record
        self._path = plan.record
        self._clips = self._path.with_name(f"{self._path.stem}-clips")
        self._count, self._seconds = 0, 0.0
        self._held: list[str] = []
        self._secret = False
        lines = [f"format {FORMAT}", *["sound-checked"] * host.settings.sound_checked]
        lines += ["one-voice"] * (host.kit.spoken and len(host.kit.voices) < 2)
        if host.kit.last_table:
            lines.append(
                f"last-table {', '.join(f'{each.name}#{each.skill}'.rstrip('#') for each in host.kit.last_table)}"
            )
        lines += [f"last-team {_team(each)}" for each in host.kit.last_table if each.members]
        if host.regulars:
            lines.append(f"records {regulars_file.encode(host.regulars.values()).decode()}")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._path.touch(exist_ok=False)
            if saved:
                self._clips.mkdir(exist_ok=True)
                (self._clips / "start.json").write_bytes(schema.encode(saved))
                lines.append(f"saved {self._clips.name}/start.json")
            self._write([*lines, f"$ voicehost {shlex.join(_arguments(plan, host))}"])
        except OSError as error:
            raise BadInput(
                f"{self._path} can't be recorded to ({error.strerror}). Choose a new name."
            ) from None

    def note(self, before: Host, event: Event, audio: "Audio | None", cues: Sequence[Cue]) -> str:
        """Returns the cause, if the recording can't go on."""
        try:
            self._held += self._lines(before, event, audio, cues)
            self._held += [f"host: {cue.text}" for cue in cues if isinstance(cue, Say)]
            self._seconds = next((cue.seconds for cue in cues if isinstance(cue, Timer)), self._seconds)
            revealed = any(isinstance(cue, Announce) and cue.event == "standing" for cue in cues)
            secret = isinstance(event, Tapped) or (isinstance(event, Sent) and turns.choosing(before))
            self._secret = (self._secret or secret) and not revealed
            if not self._secret:
                self._write(self._held)
                self._held = []
        except (OSError, RuntimeError) as error:  # the second is libsndfile's
            return str(getattr(error, "strerror", error))
        return ""

    def _lines(self, before: Host, event: Event, audio: "Audio | None", cues: Sequence[Cue]) -> list[str]:
        match event:
            case Typed(line):
                return [f"{SOMEONE}: {line}"]
            case Spoken(ask, hearing, voice, clipped) if ask == before.ask_id and (hearing.text or cues):
                speaker = f"{voice or SOMEONE} (aloud{', cut short' * clipped})"
                said = hearing.text if audio is None else f"[{self._keep(audio)}] # {hearing.text}"
                return [f"{speaker}: {said}"]
            case Elapsed(timer) if timer == before.timer_id:
                return [f"wait {self._seconds:g}s"]
            case Ticked(seconds):
                return [f"clock {seconds}s"]
            case Tapped(player, ticket, choice) if cues:
                digits = "".join(str(n + 1) for n in choice) or "0"
                return [f"tap {player} {digits}" if ticket else f"{player or SOMEONE}: #{digits}"]
            case Buzzed(player, ticket) if ticket == turns.ticket(before):
                return [f"buzz {player}"]
            case PadsHeld(players, asleep):
                return [f"phones {', '.join(sorted([*players, *(f'{name}#asleep' for name in asleep)]))}"]
            case Arrived(name):
                return [f"arrive {name}"]
            case Sent(player, line, moment) if not any(isinstance(cue, Whisper) and cue.text for cue in cues):
                return [f"send{'-late' * (moment != controls.moment(before))} {player}: {line}"]
            case MicrophoneFound(name):
                return [f"microphone {name or ''}"]
            case Notice(text):
                return [f"notice {text}"]
        return []

    def _keep(self, audio: "Audio") -> str:
        import soundfile

        from voicehost.audio.clips import RATE

        self._count += 1
        self._clips.mkdir(exist_ok=True)
        soundfile.write(self._clips / f"{self._count:03}.flac", audio, RATE, "PCM_24")
        return f"{self._clips.name}/{self._count:03}.flac"

    def _write(self, lines: Sequence[str]) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.writelines(f"{plain(line)}\n" for line in lines)


def _team(team: Player) -> str:
    return f"{team.name}={','.join(team.members)}"


def _arguments(plan: Plan, host: Host) -> list[str]:
    """The command that starts the same game again."""
    setup, settings = host.setup, host.settings
    game = {
        "--players": ",".join(player.name for player in plan.roster if not (player.skill or player.members)),
        "--computers": ",".join(player.skill for player in plan.roster if player.skill),
        "--cards": setup.length.cards,
        "--minutes": setup.length.seconds // 60,
        "--seed": str(host.seed),
        "--board": setup.board,
        "--encoding": plan.encoding,
        "--headings": ",".join(setup.wishes.headings),
        "--guest": setup.wishes.guest,
        "--children": ",".join(setup.wishes.children),
        "--level": setup.wishes.level,
        "--topic": setup.wishes.topic,
    }
    options = {f"--{name.replace('_', '-')}": value for name, value in setup.options.items()}
    game |= {flag: str(value) for flag, value in options.items() if value is not True}
    switches = {flag: value is True for flag, value in options.items()}
    switches |= {"--family": setup.family, "--pads": plan.pads}
    switches |= {"--brief": settings.brief, f"--{plan.mode}": plan.mode != "spoken"}
    switches["--no-voice-prints"] = not settings.voice_prints
    return [
        *(["resume"] if plan.resume else ["play", setup.game] if setup.game else []),
        *(f"{flag}={value}" for flag, value in game.items() if value and not plan.resume),
        *(f"--team={_team(each)}" for each in plan.roster if each.members),
        *(f"--deck={deck.resolve()}" for deck in plan.decks),
        *(flag for flag, on in switches.items() if on),
        *(
            f"--{name.replace('_', '-')}={getattr(settings, name)}"
            for name in ("speed", "volume", "race_seconds")
        ),
        *([f"--ears={plan.ears}"] if plan.ears else []),
    ]
