"""Voice prints: which of the players at the table spoke. Lengths are in frames, a hundred to the second."""

from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from voicehost.speech.models import store
from voicehost.speech.prints import prints_file
from voicehost.speech.prints.encoder import TRAINED_ON, Floats, SpeakerEncoder
from voicehost.speech.prints.frames import Frames, voiced
from voicehost.speech.prints.sample import Sample, blend, sample

SHORTEST = 20  # less tells nothing about a voice
LONGEST = 300  # more tells little more, and takes longer
SHORTEST_TURN = 45  # about one word
SHORTEST_REPLY = 28  # a letter
FULL_TURN = 100  # a shorter one varies more, so its lead counts for less
CLIPS = 16  # kept for each player, the latest
SAVED_WEIGHT = 150  # an earlier evening counts as one clip: the room, or even the Ann, may be another

LIKE = 0.6  # the least distinct likeness to a print, below which it is more likely a stranger's voice
LIKE_AMONG_UNKNOWN = 0.65  # the same, while someone at the table has no print to be compared with
LEAD = 0.03  # over the next likeliest player
HALF_LEAD = -0.02  # the same for each half of the clip; a second voice takes over one of them
TURN_LEAD = 0.075  # of each side of a cut, over the player on the other side
REPLY_LIKE, REPLY_LEAD = 0.5, 0.2  # distinct likeness of a reply within talk, and its lead over that talk
STRAY_LEAD = 0.06  # by which a clip must be more like another player to be left out of its own print


def open_prints(home: Path) -> "VoicePrints | None":
    """None without the model."""
    folder = store.locate("speaker")
    return VoicePrints(SpeakerEncoder(folder), home) if folder else None


class VoicePrints:
    """For one thread. Audio is 16 kHz, and none of it is kept."""

    def __init__(self, encoder: SpeakerEncoder, home: Path) -> None:
        self._encoder, self._home = encoder, home
        self._clips: dict[str, deque[Sample]] = {}
        self._present: set[str] = set()  # known to be at this table, not only in the file
        self._unsaved: set[str] = set()
        for name, kept in prints_file.load(home).items():
            saved = Sample(
                np.array(kept.embedding, np.float32), np.array(kept.pitch, np.float32), SAVED_WEIGHT
            )
            self._clips[name] = deque([saved], CLIPS)

    def learn(self, name: str, audio: Floats) -> None:
        frames = voiced(audio)[:LONGEST]
        if len(frames) >= SHORTEST:
            self._clips.setdefault(name, deque(maxlen=CLIPS)).extend(sample(self._encoder, [frames]))
            self._present.add(name)
            self._unsaved.add(name)

    def rename(self, old: str, new: str) -> None:
        if old != new and old in self._clips:
            self._clips.setdefault(new, deque(maxlen=CLIPS)).extend(self._clips.pop(old))
            self._present.add(new)
            self._unsaved |= {old, new}

    def identify(self, audio: Floats, among: Sequence[str]) -> str | None:
        """The speaker, if it is clearly one of these players and no other voice is heard beside it."""
        self._present = set(among)
        prints, frames = self._prints(), voiced(audio)[:LONGEST]
        if not prints or len(frames) < SHORTEST:
            return None
        middle = len(frames) // 2
        parts = [frames[:middle], frames[middle:]] if middle >= SHORTEST_TURN else []
        whole, *halves = sample(self._encoder, [frames, *parts])
        name = _likeliest(whole, prints)
        confident = (
            whole.distinct_likeness(prints[name])
            >= (LIKE if len(prints) == len(self._present) else LIKE_AMONG_UNKNOWN)
            and _lead(whole, name, prints) >= LEAD
            and all(_lead(half, name, prints) >= HALF_LEAD for half in halves)
            # A raised voice must not pass for a higher one, so pitch alone never decides.
            and name == max(prints, key=lambda each: whole.timbre_likeness(prints[each]))
        )
        return name if confident else None

    def turns(self, audio: Floats) -> list[slice]:
        """The clip cut wherever one player closely follows another. The slices cover it, in order."""
        cuts = self._cuts(voiced(audio), self._prints())
        return [slice(start, stop) for start, stop in zip([0, *cuts], [*cuts, len(audio)], strict=True)]

    def part_of(self, name: str, audio: Floats) -> slice | None:
        """The start or the end of the clip, if that is in this player's voice and the rest is another's."""
        frames = voiced(audio)
        if name not in self._clips or not (lulls := frames.lulls(SHORTEST_REPLY)):
            return None
        own = self._print(name)
        like = np.reshape([side.distinct_likeness(own) for side in self._sides(frames, lulls)], (-1, 2))
        leads = (like - like[:, ::-1]) * (like >= REPLY_LIKE)
        lull, after = divmod(int(leads.argmax()), 2)
        cut = frames.place(lulls[lull])
        return None if leads.max() < REPLY_LEAD else slice(cut, None) if after else slice(cut)

    def save(self) -> None:
        """Raises BadInput if the file can't be written."""
        if not self._unsaved:
            return
        prints = {name: self._print(name) for name in self._unsaved & self._clips.keys()}
        kept = {
            name: prints_file.Kept(each.embedding.clip(0, 1).tolist(), each.pitch.clip(0, 1).tolist())
            for name, each in prints.items()
        }
        prints_file.update(self._home, kept, dropped=self._unsaved - kept.keys())
        self._unsaved.clear()

    def _prints(self) -> dict[str, Sample]:
        return {name: self._print(name) for name in sorted(self._present & self._clips.keys())}

    def _print(self, name: str) -> Sample:
        """Without the odd clip in which someone else answered for this player."""
        clips = list(self._clips[name])
        others = [blend(self._clips[other]) for other in self._present & self._clips.keys() - {name}]
        if len(clips) < 3 or not others:
            return blend(clips)
        own = [
            clip
            for n, clip in enumerate(clips)
            if max(map(clip.likeness, others)) - clip.likeness(blend(clips[:n] + clips[n + 1 :])) < STRAY_LEAD
        ]
        return blend(own if 2 * len(own) > len(clips) else clips)

    def _cuts(self, frames: Frames, prints: Mapping[str, Sample]) -> list[int]:
        lulls = frames.lulls(SHORTEST_TURN)
        if len(prints) < 2 or not lulls:
            return []
        samples = self._sides(frames, lulls)
        change, at = max(
            (_change(before, after, prints), at)
            for at, before, after in zip(lulls, samples[::2], samples[1::2], strict=True)
        )
        if change < TURN_LEAD:
            return []
        return [*self._cuts(frames[:at], prints), frames.place(at), *self._cuts(frames[at:], prints)]

    def _sides(self, frames: Frames, lulls: Sequence[int]) -> list[Sample]:
        """Before and after each lull, in turn."""
        sides = [side for at in lulls for side in (frames[:at][-TRAINED_ON:], frames[at:][:TRAINED_ON])]
        return sample(self._encoder, sides)


def _likeliest(voice: Sample, prints: Mapping[str, Sample]) -> str:
    return max(prints, key=lambda name: voice.likeness(prints[name]))


def _lead(voice: Sample, name: str, prints: Mapping[str, Sample]) -> float:
    rivals = [voice.likeness(other) for each, other in prints.items() if each != name]
    return voice.likeness(prints[name]) - max(rivals, default=0.0)


def _change(before: Sample, after: Sample, prints: Mapping[str, Sample]) -> float:
    """How clearly two stretches belong to two players; 0 if to one."""
    first, second = prints[_likeliest(before, prints)], prints[_likeliest(after, prints)]
    leads = before.likeness(first) - before.likeness(second), after.likeness(second) - after.likeness(first)
    return float(np.sqrt(leads[0] * leads[1])) * min(before.frames, after.frames, FULL_TURN) / FULL_TURN
