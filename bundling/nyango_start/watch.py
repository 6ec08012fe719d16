"""Waits until the game has gone, and reports it if it failed.

Standard input holds what `faulthandler` wrote, if anything. After an orderly end a zero byte
follows, and then what went wrong, if anything. Windows also reports faults that are recovered from.
"""

import sys

if __name__ == "__main__":
    crash, ended, failure = sys.stdin.buffer.read().partition(b"\0")
    if details := failure if ended else crash:
        # Imported only now, so that a launch shares its cores with as little as can be.
        from .report import report

        report(details.decode(errors="replace"), sys.argv[1:])
