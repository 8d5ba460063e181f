"""Milliseconds that wrap every six days, and first about a minute after power-on."""

from __future__ import annotations

from supervisor import ticks_ms as now

__all__ = ["elapsed", "now"]

_MASK = (1 << 29) - 1
_HALF = 1 << 28


def elapsed(since: int, until: int) -> int:
    """Negative when `until` came first."""
    return ((until - since + _HALF) & _MASK) - _HALF
