"""Games as text, one event a line: docs/records.md."""

from orrery.records.parser import parse_record, read_record
from orrery.records.record import Record
from orrery.records.referee import Moment, moments, replay, standings
from orrery.records.stored import record_text, restore_record

__all__ = [
    "Moment",
    "Record",
    "moments",
    "parse_record",
    "read_record",
    "record_text",
    "replay",
    "restore_record",
    "standings",
]
