"""Cues as the JSON events that outside programs read."""

from voicehost.dialogue.cues import Announce, Cue, Listen, Say


def as_event(cue: Cue) -> dict[str, object] | None:
    match cue:
        case Say(text):
            return {"event": "say", "text": text}
        case Announce(event, fields):
            return {"event": event, **fields}
        case Listen(_, about, who, examples) if cue.manner.asks:
            return {"event": "ask", "about": about, "who": list(who), "examples": list(examples)}
    return None
