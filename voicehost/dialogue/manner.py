"""What an ask is about, and how it is listened to. The stage gets both with each `Listen`."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Literal


class About(StrEnum):
    """The values are those of the JSON events."""

    RESUME = auto()
    GAME = auto()
    PLAYERS = auto()
    FIRST = auto()
    CATEGORY = auto()
    DECK = auto()
    REFILL = auto()
    READY = auto()
    ANSWER = auto()
    RANKING = auto()
    HANDS = auto()
    REASON = auto()
    SPEAKER = auto()
    ASKER = auto()
    CONFIRM = auto()
    PAUSED = auto()
    BREATHER = auto()
    AGAIN = auto()


@dataclass(frozen=True)
class Manner:
    tone: Literal["listening", "go", ""] = "listening"  # the earcon that opens the floor
    asks: bool = True  # false where nothing is asked for, so that programs are not told
    asleep: bool = False
    card_open: bool = False  # so typed digits are a secret choice
    shouts: bool = False  # several may speak at once, and are judged in the order that they began
    polled: bool = False  # a choice is the asked player's, whoever gives it
    own_voice: bool = False  # the one asked usually replies, which teaches the host their voice
    anyone: bool = False  # a reply that was begun still holds when those who may give it change
    strangers: bool = False  # a typed line may be signed by someone who has no seat yet
    lenient: bool = False  # speech that fits nothing is let pass without a word, and it keeps its own time
    chatty: bool = False  # people talk here anyway, so a few stray words were no attempt at a reply
