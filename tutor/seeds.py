"""Seeds: fresh ones, and ones that the same names give on every machine."""

import os

_FRESH_BELOW = 1_000_000  # short enough to read out in a bug report


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) % _FRESH_BELOW


def stable_seed(*parts: object) -> int:
    """A 48-bit seed fixed by the parts' text. It survives JSON and spreadsheets unrounded."""
    from hashlib import blake2b

    return int.from_bytes(blake2b("\0".join(map(str, parts)).encode(), digest_size=6).digest())
