"""Keyed chance: each outcome is a hash of what it is for, so no correction hands one player's die to another."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")


def fraction(*key: object) -> float:
    """From 0 up to 1."""
    digest = hashlib.blake2b(repr(key).encode(), digest_size=6).digest()
    return int.from_bytes(digest) / 2**48


def one_of(items: Sequence[T], *key: object) -> T:
    return items[int(fraction(*key) * len(items))]


def shuffled(items: Iterable[T], *key: object) -> list[T]:
    numbered = list(items)
    return [numbered[n] for n in sorted(range(len(numbered)), key=lambda n: fraction(*key, n))]
