"""The errors that front ends report as a message, never as a traceback."""


class TutorError(Exception):
    """Something the user can act on. The message gives the place, the cause and the remedy."""


class GraderFault(TutorError):
    """The course or the grader is at fault, so there is no verdict and nothing is recorded."""


class Cancelled(TutorError):
    """The caller stopped a check before it had a verdict."""


def suggestion(word: str, known: "list[str] | tuple[str, ...]") -> str:
    """The tail of an error message that offers the nearest known word, if one is near."""
    from difflib import get_close_matches

    by_folded = {name.casefold(): name for name in known}
    near = get_close_matches(word.casefold(), by_folded, n=1)
    return f'; did you mean "{by_folded[near[0]]}"?' if near else "."
