import pytest

from tutor.errors import TutorError
from tutor.study import transfer
from tutor.study.desk import Desk


def work(desk, code):
    desk.ask("spread", "two-times").answer("-1")
    desk.ask("spread", "write-it").file.path.write_text(code)


def test_importing_twice_merges_once_and_overwrites_nothing(desk, tmp_path, monkeypatch):
    work(desk, "laptop")
    transfer.export(desk, file := tmp_path / "progress.json")
    monkeypatch.setenv("TUTOR_HOME", str(tmp_path / "second"))
    second = Desk.open(desk.course.root)
    work(second, "desktop")
    assert [transfer.merge(second, file).added for _ in range(2)] == [1, 0]
    assert len(second.store.attempts()) == 2
    assert sorted(path.read_text() for path in second.work.glob("*.py")) == ["desktop", "laptop"]


def test_a_reset_can_be_undone_and_spares_other_courses(desk, chapters_desk):
    work(desk, "mine")
    chapters_desk.ask("a", "p").answer("1")
    before = desk.store.attempts()
    copy = transfer.reset(desk)
    assert (desk.store.attempts(), len(chapters_desk.store.attempts())) == ([], 1)
    with pytest.raises(TutorError, match='from the course "stats"'):
        transfer.merge(chapters_desk, copy)
    transfer.merge(desk, copy)
    assert desk.store.attempts() == before


def test_an_export_destroys_no_other_file(desk, tmp_path):
    (file := tmp_path / "thesis.txt").write_text("years of work")
    with pytest.raises(TutorError, match="not an export"):
        transfer.export(desk, file)
    work(desk, "mine")
    with pytest.raises(TutorError, match="holds other progress"):
        transfer.export(desk, transfer.reset(desk))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"variance"', '"../evil"'), ('"wrong"', '"odd"'), ('"format":1', '"format":2')],
)
def test_a_damaged_export_adds_nothing(desk, old, new):
    work(desk, "mine")
    copy = transfer.reset(desk)
    copy.write_text(copy.read_text().replace(old, new))
    with pytest.raises(TutorError, match="not an export"):
        transfer.merge(desk, copy)
    assert desk.store.attempts() == []
