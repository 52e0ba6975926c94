"""Keeping a long evening's memory flat. glibc holds on to what each thread has freed; elsewhere these do nothing."""

import ctypes
import sys

_M_ARENA_MAX = -8
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def share_one_heap() -> None:
    """Before any worker starts, so that what one frees another can use."""
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)


def give_back() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
