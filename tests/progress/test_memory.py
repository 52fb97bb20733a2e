import time
from datetime import date, datetime

import pytest

from tutor.progress.attempt import Attempt
from tutor.progress.memory import memories, replay
from tutor.progress.store import Store


def at(moment, event="correct", hints=0):
    when = datetime.fromisoformat(moment).timestamp()
    return Attempt(moment, "c", "l/s", when, event, 1.0, "0", hints, None, "")


def test_ten_right_answers_in_ten_minutes_count_once():
    ten = [at(f"2026-03-01 10:0{minute}") for minute in range(10)]
    assert replay(ten) == replay(ten[:1])
    assert replay(ten).due == date(2026, 3, 3)


def test_help_shortens_the_interval_and_a_miss_or_a_reveal_shortens_it_more():
    past = [at("2026-03-01 10:00"), at("2026-03-03 10:00")]
    alone, hinted, missed, revealed = (
        replay([*past, at("2026-03-14 10:00", event, hints), at("2026-03-14 10:05")]).due
        for event, hints in [("correct", 0), ("correct", 1), ("wrong", 0), ("revealed", 0)]
    )
    assert alone > hinted > missed == revealed


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the time zone cannot be set")
def test_evening_and_next_morning_are_two_days_across_a_clock_change(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        night = replay([at("2026-03-07 23:00"), at("2026-03-08 08:00")])
        noon = replay([at("2026-03-07 12:00"), at("2026-03-08 12:00")])
    time.tzset()
    assert night == noon
    assert night.reviews == 2


def test_remembered_memories_follow_the_log():
    store = Store(None, "c")
    history = [at("2026-03-03 10:00"), at("2026-03-01 10:00", "wrong")]
    store.merge([history[0], at("2026-03-02 10:00", "skipped")])
    assert memories(store) == {"l/s": replay(history[:1])}
    store.merge(history)
    assert memories(store) == memories(store) == {"l/s": replay(history[::-1])}
