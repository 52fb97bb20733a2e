"""How far each item has got. It only ever rises, so browsing costs nothing."""

from enum import IntEnum

from tutor.progress.attempt import Event
from tutor.progress.store import Store


class Status(IntEnum):
    NEW = 0
    TRIED = 1
    SKIPPED = 2
    REVEALED = 3
    HINTED = 4  # solved with hints
    SOLVED = 5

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


def statuses(store: Store) -> dict[str, Status]:
    best: dict[str, Status] = {}
    for item, event, _, hints in store.summary():
        status = _OF_EVENT.get(event, Status.TRIED)
        if status is Status.SOLVED and hints:
            status = Status.HINTED
        best[item] = max(status, best.get(item, Status.NEW))
    return best
