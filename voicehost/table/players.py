"""Who sits in a seat."""

from dataclasses import dataclass, field

from voicehost.table import chance

SKILLS = {
    "easy": 0.2,
    "medium": 0.45,
    "hard": 0.75,
}  # how often a computer player knows; otherwise it guesses
MOST_MEMBERS = 10  # of a team


@dataclass(frozen=True)
class Player:
    name: str
    skill: str = ""  # a computer player's strength; empty for a person
    members: tuple[str, ...] = field(default=(), kw_only=True)  # of a team, any of whom may speak for it

    @property
    def names(self) -> tuple[str, ...]:
        """All that this seat answers to."""
        return self.name, *self.members

    @property
    def people(self) -> tuple[str, ...]:
        return self.members or (self.name,)

    def knows(self, *key: object) -> bool:
        """A computer player's luck has keys of its own, so it never disturbs the dice."""
        return chance.fraction(*key) < SKILLS[self.skill]
