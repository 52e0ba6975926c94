"""Find what all voices have in common, from the real speakers who are tuned on, close up and at the table.

python -m scripts.train.usual_voice
"""

import numpy as np

from scripts.bench.speakers import SHORT_SHOUT, SHOUT, opening, speakers
from scripts.rig.table import at_table, close_up
from voicehost.speech.models import supply
from voicehost.speech.prints.encoder import SpeakerEncoder
from voicehost.speech.prints.frames import voiced
from voicehost.speech.prints.sample import USUAL, sample


def main() -> None:
    encoder, rng = SpeakerEncoder(supply.get("speaker")), np.random.default_rng(0)
    heard = [
        voiced(condition(opening(clip, seconds), rng))
        for clips in list(speakers().values())[::2]
        for clip in clips
        for seconds in (SHORT_SHOUT, SHOUT)
        for condition in (close_up, at_table)
    ]
    np.save(USUAL, np.mean([each.embedding for each in sample(encoder, heard)], axis=0))


if __name__ == "__main__":
    main()
