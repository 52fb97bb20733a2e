import pytest

from tutor.study.desk import Desk


@pytest.fixture
def desk(spread_course):
    return Desk.open(spread_course)


@pytest.fixture
def chapters_desk(write_course):
    """Lessons a, b (needs a) and the extra x in chapter 1, and c in chapter 2. Every key is 1."""
    steps = "".join(
        f"  - {{id: {id}, kind: number, prompt: p, answer: 1, "
        "mistakes: [{answer: 2, say: No., name: doubled}]}\n"
        for id in "pqr"
    )
    heads = {
        "a": "section: 1.1",
        "x": "section: 1.2\nextra: true",
        "b": "section: 1.3\nneeds: [a]",
        "c": "section: 2.1",
    }
    lessons = {
        id: f"format: 1\nid: {id}\ntitle: {id}\n{head}\nsteps:\n{steps}"
        for id, head in heads.items()
    }
    return Desk.open(write_course(**lessons))
