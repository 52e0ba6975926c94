"""Keeping a long evening's memory flat. glibc holds on to what each thread has freed; elsewhere these do nothing."""

import ctypes
import sys

_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD, _M_ARENA_MAX = -1, -3, -8
_KEPT = 32 << 20  # bytes
_LIBC = ctypes.CDLL(None) if sys.platform == "linux" else None


def share_one_heap() -> None:
    """Before any worker starts, so that what one frees another can use.

    Freed memory is kept until `give_back`, since fetching it afresh for each reply delays that reply.
    """
    if mallopt := getattr(_LIBC, "mallopt", None):
        mallopt(_M_ARENA_MAX, 1)
        mallopt(_M_MMAP_THRESHOLD, _KEPT)
        mallopt(_M_TRIM_THRESHOLD, 4 * _KEPT)


def give_back() -> None:
    if trim := getattr(_LIBC, "malloc_trim", None):
        trim(0)
