from concurrent.futures import Future

import pytest

from tutor.errors import TutorError
from tutor.teach.batch.backlog import Backlog
from tutor.teach.batch.marker import Executor, Job
from tutor.teach.batch.marks import Mark, State


def marked(count, at_once):
    """The sizes of the messages, the most jobs that were out at once, and each key's mark."""
    sizes, marks, most = [], {}, 0

    def submit(jobs):
        sizes.append(len(jobs))
        (future := Future()).set_result([Mark(State.SOLVED, "", seed=job.seed) for job in jobs])
        return future

    backlog = Backlog(Executor(submit, at_once))
    for number in range(count):
        backlog.add(b"%d" % number, Job("ridge", "", number), to_come=count - number)
        marks.update(backlog.make_room())
        most = max(most, number + 1 - len(marks))
    marks.update(backlog.finish())
    return sizes, most, marks


@pytest.mark.parametrize(("count", "at_once"), [(0, 1), (1, 1), (15, 2), (301, 2), (1000, 3)])
def test_each_job_gets_its_own_mark_and_few_wait_at_once(count, at_once):
    sizes, most, marks = marked(count, at_once)
    assert sum(sizes) == count and most <= 40 * at_once
    assert {key: x.seed for key, x in marks.items()} == {b"%d" % n: n for n in range(count)}


def test_jobs_go_together_only_while_many_are_left():
    sizes = marked(300, 2)[0]
    assert sizes[0] == 8 and sizes[-10:] == [1] * 10
    assert marked(15, 2)[0] == [1] * 15


def test_jobs_that_wait_for_company_are_sent_at_the_end():
    (future := Future()).set_exception(EOFError("gone"))
    backlog = Backlog(Executor(lambda jobs: future, 1))
    backlog.add(b"", Job("ridge", "", 0), to_come=100)
    with pytest.raises(TutorError, match=r"EOFError: gone.*resume"):
        list(backlog.finish())
