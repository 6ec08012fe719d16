"""Gives freed memory back to the system, where the C library would keep it."""

import ctypes
import sys


def release_freed_memory() -> None:
    """Has glibc let go of freed pages in the midst of its heap.

    Decoding pictures and sound, and a software driver's sparks, leave tens of megabytes there.
    """
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
