"""What a board's file holds, for the type checker. The build leaves this out."""

from typing import NotRequired, Protocol, TypedDict


class DisplayConfig(TypedDict):
    kind: str
    width: int
    height: int
    rotation: NotRequired[int]
    rowstart: NotRequired[int]
    pins: dict[str, str]


class KeyConfig(TypedDict):
    pin: str
    press: str
    long: NotRequired[str]
    shifted: NotRequired[str]
    shift: NotRequired[bool]


class LightsConfig(TypedDict):
    pin: str
    count: int


class BoardFile(Protocol):
    DISPLAY: DisplayConfig
    KEYS: tuple[KeyConfig, ...]
    ENCODER: dict[str, str] | None
    LIGHTS: LightsConfig
