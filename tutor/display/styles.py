"""Colours and safe text for any terminal."""

import re

# Mid tones, so that each has a contrast of at least 3 to 1 on both white and black.
BLUE = "#3584e4"
ORANGE = "#d9700a"
GREEN = "#2a9d55"
PURPLE = "#b45cd0"
RED = "#e5484d"
TEAL = "#159aa5"
GREY = "#858585"

# Control characters, line separators, direction overrides, lone surrogates, and the private
# characters that stand in for formulas and their spaces.
_UNSAFE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ue000-\ue002]"
)


def printable(text: str) -> str:
    """The text with nothing left in it that a terminal would obey."""
    return _UNSAFE.sub("\ufffd", text.replace("\r\n", "\n"))
