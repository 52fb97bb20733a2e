"""How far each item has got. It only ever rises, so browsing costs nothing."""

import time
from collections.abc import Mapping
from enum import IntEnum

from tutor.progress.attempt import Event
from tutor.progress.history import FirstTry, Sitting, derived
from tutor.progress.store import Store


class Status(IntEnum):
    """The best that a learner has done with an item."""

    NEW = 0
    TRIED = 1
    SKIPPED = 2
    REVEALED = 3
    HINTED = 4  # solved with help: after a hint, a reveal or a wrong try
    SOLVED = 5  # right at the first try of some sitting

    @property
    def done(self) -> bool:
        return self >= Status.HINTED


_OF_EVENT: dict[str, Status] = {
    Event.CORRECT: Status.SOLVED,
    Event.READ: Status.SOLVED,
    Event.SAVED: Status.SOLVED,
    Event.REVEALED: Status.REVEALED,
    Event.SKIPPED: Status.SKIPPED,
}
_HELP = (Event.WRONG, Event.FAILED, Event.HINT, Event.REVEALED)


def statuses(store: Store, ideas: Mapping[str, str]) -> dict[str, Status]:
    """The status of each item that has an entry. It also counts for the item's idea."""
    best: dict[str, Status] = {}
    right, helped = set(), set()
    for item, event, _, hints in store.summary():
        idea, status = ideas.get(item, item), _OF_EVENT.get(event, Status.TRIED)
        if status is Status.SOLVED and hints:
            status = Status.HINTED
        for each in (item, idea):
            best[each] = max(status, best.get(each, Status.NEW))
        if event in _HELP:
            helped.add(idea)
        elif event == Event.CORRECT and not hints:
            right.add(idea)
    # Only where there was both help and a right answer does the order of the entries matter.
    alone = derived(store, "unaided", bool, ideas, right & helped, _ever_unaided, time.time())
    return best | {idea: Status.HINTED for idea, unaided in alone.items() if not unaided}


def _ever_unaided(sittings: list[Sitting]) -> bool:
    return any(sitting.outcome is FirstTry.RIGHT for sitting in sittings)
