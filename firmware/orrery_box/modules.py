"""Gives the heap back that imported code takes: another game's, and that of screens seldom opened."""

from __future__ import annotations

import sys


def loaded() -> set[str]:
    return set(sys.modules)


def unload_all_but(kept: set[str]) -> None:
    if len(sys.modules) > len(kept):
        for name in sorted(loaded() - kept, reverse=True):
            if name.startswith("orrery_") and "." in name:
                del sys.modules[name]
                package, _, attribute = name.rpartition(".")
                if hasattr(sys.modules[package], attribute):
                    delattr(sys.modules[package], attribute)
