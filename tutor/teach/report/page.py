"""The class report: one HTML file that loads nothing and runs nothing."""

import html
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from statistics import fmean, median

from tutor.teach.report.results import Results, with_name
from tutor.teach.report.statistics import (
    FEWEST_STUDENTS,
    Statistics,
    by_student,
    by_topic,
    wrong_answers,
)
from tutor.text import printable

TITLE = "Class report"
_MISTAKES_SHOWN = 15
_ANSWERS_SHOWN = 4
_LONGEST_ANSWER = 200
_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<style>
:root { color-scheme: light dark }
body { font: 16px/1.45 system-ui, sans-serif; max-width: 62em; margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2em; border-bottom: 2px solid #8884 }
table { border-collapse: collapse; margin: 0.5em 0 }
th, td { padding: 0.3em 1em 0.3em 0; border-bottom: 1px solid #8884; text-align: left }
td { vertical-align: top; overflow-wrap: anywhere; font-variant-numeric: tabular-nums }
td:first-child { overflow-wrap: break-word }
.share { white-space: nowrap }
.bar { display: inline-block; width: 7em; height: 0.7em; margin-right: 0.5em; background: #8883 }
.bar span { display: block; height: 100%; background: #2f7ed8 }
.note { opacity: 0.75 }
pre { white-space: pre-wrap; font-size: 0.85em }
summary { cursor: pointer; white-space: nowrap }
</style>"""


class _Html(str):
    """Text that is markup already. Any other is escaped."""


def _markup(part: object) -> str:
    return part if isinstance(part, _Html) else html.escape(printable(str(part)))


def _tag(name: str, *parts: object, attributes: str = "") -> _Html:
    return _Html(f"<{name}{attributes}>{''.join(map(_markup, parts))}</{name}>")


def _note(text: str) -> _Html:
    return _tag("p", text, attributes=' class="note"')


def _table(headings: Sequence[str], rows: Iterable[Iterable[object]]) -> _Html:
    head = _tag("tr", *(_tag("th", heading) for heading in headings))
    return _tag("table", head, *(_tag("tr", *(_tag("td", x) for x in row)) for row in rows))


def _share(share: float, label: str = "") -> _Html:
    if math.isnan(share):
        return _Html("–")
    filled = _tag("span", attributes=f' style="width:{min(share, 1):.0%}"')
    bar = _tag("span", filled, attributes=' class="bar"')
    return _tag("span", bar, label or f"{share:.0%}", attributes=' class="share"')


def report(each: Sequence[Statistics]) -> bytes:
    """The report on one assignment, or on several together."""
    assignments = [statistics.results for statistics in each]
    titles = [results.title for results in assignments]
    title = f"{TITLE}: {', '.join(titles)}"
    columns = [*titles, "All"] if titles[1:] else ["Share of the points"]
    topics = ([x, *map(_share, row[-len(columns) :])] for x, row in by_topic(each).items())
    totals = ([student, *map(_share, row)] for student, row in by_student(assignments))
    students = _table(["Student", *titles], totals)
    parts = [
        _tag("title", title),
        _tag("h1", title),
        _note("It holds students' answers and totals, and may give keys away. Keep it to staff."),
        _tag("h2", "Topics, weakest first"),
        _table(["Topic", *columns], topics),
        *(part for statistics in each for part in _assignment(statistics)),
        _tag("h2", "Students"),
        _tag("details", _tag("summary", "Each student's total"), students),
    ]
    return "\n".join([_HEAD, *parts, "</html>\n"]).encode()


def _assignment(statistics: Statistics) -> Iterator[_Html]:
    results = statistics.results
    totals = [total for total in results.totals.values() if total is not None]
    full = sum(item.points for item in results.items.values())
    yield _tag("h2", results.title)
    yield _tag("p", f"Students: {len(results.totals)}. With a total: {len(totals)}.")
    if totals and full:
        yield _tag("p", f"Out of {full:g}: mean {fmean(totals):.2f}, median {median(totals):.2f}.")
        counts = Counter(min(max(int(total / full * 5 + 1e-9), 0), 4) for total in totals)
        bands = [(f"{20 * n}–{20 * n + 20}%", counts[n]) for n in range(5)]
        bars = ((band, _share(count / len(totals), str(count))) for band, count in bands)
        yield _table(["Total", "Students"], bars)
    yield _tag("h3", "Keys to check")
    if doubts := statistics.doubtful_keys:
        yield _note(
            "Each has a faulty key, unclear wording, or a misconception that the class shares. "
            "If you correct a key, grade again: the correction applies to everyone."
        )
        yield _table(["Question", "Why"], ((_item(results, x), why) for x, why in doubts))
    else:
        yield _note(f"None stands out. A question needs {FEWEST_STUDENTS} answers to be judged.")
    yield _tag("h3", "Questions, hardest first")
    yield _note(
        "Difficulty is the mean score of those who answered. Discrimination is the correlation of "
        "that score with their mean on the other questions: above 0.2 is useful, and below 0 odd."
    )
    headings = ["Question", "Answered", "Difficulty", "Discrimination", "Commonest wrong answers"]
    yield _table(headings, _questions(statistics))
    yield _tag("h3", "The commonest named mistakes")
    if mistakes := statistics.mistakes().most_common(_MISTAKES_SHOWN):
        yield _table(["Question", "Mistake", "Students"], ((*x, n) for x, n in mistakes))
    else:
        yield _note("Nobody made one.")
    yield from _alike(statistics)


def _item(results: Results, item: str) -> object:
    sample = results.items[item].sample
    return _tag("details", _tag("summary", item), _tag("pre", sample)) if sample else item


def _questions(statistics: Statistics) -> Iterator[list[object]]:
    for item, (answered, mean, discrimination) in statistics.analyses().items():
        wrong = wrong_answers(statistics.marks[item])[:_ANSWERS_SHOWN]
        yield [
            _item(statistics.results, item),
            answered,
            _share(mean),
            "–" if math.isnan(discrimination) else f"{discrimination:.2f}",
            _tag("div", *(_tag("div", f"({n}) {x[:_LONGEST_ANSWER]}") for x, n in wrong)),
        ]


def _alike(statistics: Statistics) -> Iterator[_Html]:
    yield _tag("h3", "Code that is alike")
    if not (groups := list(statistics.alike())):
        yield _note("None is unusually alike.")
        return
    yield _note(
        "These are the same apart from names, comments and layout. That does not show who wrote "
        "what: students may have worked together, or used one source. Code that is short, or that "
        "much of the class shares, is not listed."
    )
    named = {id: with_name(id, name) for id, name in statistics.results.names.items()}
    rows = (
        (x.item, ", ".join(named.get(id, id) for id in x.students), f"{len(x.students)} of {x.of}")
        for x in groups
    )
    yield _table(["Exercise", "Students", "Share this form"], rows)
