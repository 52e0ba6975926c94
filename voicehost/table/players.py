"""Who sits in a seat."""

from dataclasses import dataclass

from voicehost.table import chance

SKILLS = {
    "easy": 0.2,
    "medium": 0.45,
    "hard": 0.75,
}  # how often a computer player knows; otherwise it guesses


@dataclass(frozen=True)
class Player:
    name: str
    skill: str = ""  # a computer player's strength; empty for a person

    def knows(self, *key: object) -> bool:
        """A computer player's luck has keys of its own, so it never disturbs the dice."""
        return chance.fraction(*key) < SKILLS[self.skill]
