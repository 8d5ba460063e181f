"""`python -m illustrations`, run in docs/, renews what they make."""

from pathlib import Path

from illustrations.case.files import renew_case
from illustrations.wiring import drawings

docs = Path(__file__).parents[1]
for name, svg in drawings().items():
    (docs / "pictures" / name).write_bytes(svg.encode())
renew_case(docs)
