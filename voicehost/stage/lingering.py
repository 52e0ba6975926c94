"""How long the screens of a typed game stay on each line of a reveal."""

from collections.abc import Sequence

from voicehost.dialogue.cues import Cue, Say, Show

CHARACTERS_A_SECOND = 25
LONGEST = 6.0  # seconds for all the lines of one reply, since phones wait for their next card
LAST_LOOK = 2.5  # seconds more, before a card that has been revealed is taken away


def pauses(cues: Sequence[Cue]) -> list[float]:
    """The seconds to wait before each cue."""
    reading, looking = [0.0] * (len(cues) + 1), [0.0] * len(cues)
    scene = None
    for n, cue in enumerate(cues):
        if isinstance(cue, Show):
            if scene and scene.stage == "reveal" and cue.table.stage not in ("reveal", "race"):
                looking[n] = LAST_LOOK
            scene = cue.table
        elif isinstance(cue, Say) and scene and scene.telling and (scene.card or scene.roll):
            reading[n + 1] = len(cue.text) / CHARACTERS_A_SECOND
    haste = max(1, sum(reading) / LONGEST)
    return [read / haste + look for read, look in zip(reading, looking, strict=False)]
