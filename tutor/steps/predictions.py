"""Reading a learner's predictions from a file. It needs no key, so a handout can do it too.

The file may have a header, an index, the test rows' ids in any order, and other columns besides.
Whatever could be read in two ways is refused, with the reason.
"""

import math
import re
from collections.abc import Sequence

from tutor.errors import TutorError
from tutor.messages import _
from tutor.steps.base import Request
from tutor.tables import as_csv, numbers_rows, split_rows, with_points
from tutor.text import listed, sentences

ID = "id"
_GAPS = ("", "na", "nan", "n/a", "#n/a", "null", "none", "<na>", "inf", "-inf")
_FLAGS = {"true": "1", "false": "0"}
_PREDICTED = re.compile(r"pred|hat|fit|prob|^mean$")
_MOST_TITLE_ROWS = 5
_LARGEST = 1e100

Row = list[str]


def row_ids(request: Request) -> list[int]:
    return [int(row[0]) for row in split_rows(request.table, ",")[1:]]


def write_predictions(predictions: Sequence[Sequence[object]], request: Request) -> str:
    """The plainest file that holds these predictions, a row for each test row."""
    names = request.labels if request.wants == "probabilities" else [request.response]
    rows = ([number, *row] for number, row in zip(row_ids(request), predictions, strict=True))
    return as_csv([[ID, *names], *rows])


def read_predictions(text: str, request: Request) -> list[list[float]] | list[list[str]]:
    """For each test row: a number, a label, or each class's probability. Raises `TutorError`."""
    ids = row_ids(request)
    names, rows = _table(text, request, len(ids))
    columns = [(name, list(cells)) for name, *cells in zip(names, *rows, strict=True) if any(cells)]
    indices = [x for x in columns if len(columns) > 1 and _is_index(*x, request)]
    order = _order(indices, ids)
    columns = [(x[0], [x[1][place] for place in order]) for x in columns if x not in indices]
    given = {_folded(x[0]): x[1:] for x in zip(*split_rows(request.table, ","), strict=True)}

    def is_predictor(name: str, cells: Row) -> bool:
        """The name alone does not tell: R calls any vector x."""
        if not (own := given.get(_folded(name))):
            return False
        return len(columns) > 1 or [*map(_folded, own)] == [*map(_folded, cells)]

    columns = [column for column in columns if not is_predictor(*column)]
    if not columns:
        raise TutorError(_("The file has no column of predictions."))
    if request.wants == "probabilities":
        return _probabilities(columns, request)
    cells = _chosen(columns, request)[1]
    if request.wants == "numbers":
        return [[number] for number in _numbers(cells)]
    labels = {_folded(label): label for label in request.labels}
    if (stray := next((x for x in cells if _folded(x) not in labels), None)) is not None:
        message = _('"{text}" is not a class. Predict one of these for each row: {labels}.')
        raise TutorError(message.format(text=stray[:40], labels=listed(request.labels)))
    return [[labels[_folded(cell)]] for cell in cells]


def _number(cell: str) -> float | None:
    try:
        value = float(cell.replace("−", "-").removesuffix("%")) / (100 if "%" in cell else 1)
    except ValueError:
        return None
    return value if math.isfinite(value) else None


def _folded(cell: str) -> str:
    """A label or a name, without what differs between the programs that write it."""
    text = cell.strip("#' ").casefold()
    value = _number(text.replace(",", "."))
    return _FLAGS.get(text, text) if value is None else f"{value:.12g}"


def _table(text: str, request: Request, count: int) -> tuple[Row, list[Row]]:
    """The names of the columns, which may be empty, and `count` rows of as many cells."""
    spaced = any(" " in label for label in request.labels)
    rows = split_rows(text, "\t;,|" + " " * (not spaced))
    if len(rows) == 1 and len(rows[0]) >= count:
        rows = [[cell] for cell in rows[0]]
    data = {*_GAPS, *map(_folded, request.labels)}

    def has_words(row: Row) -> bool:
        cells = map(_folded, row)
        return any(x not in data and _number(x.replace(",", "")) is None for x in cells)

    def is_header(row: Row) -> bool:
        """pandas numbers the columns that have no names."""
        named = [_folded(cell) for cell in row if cell]
        classes = sorted(map(_folded, request.labels))
        return (
            has_words(row)
            or sorted(named) == classes
            or row[-len(named) :] == [*map(str, range(len(named)))]
        )

    extra = len(rows) - count
    if not (0 < extra <= _MOST_TITLE_ROWS and all(map(is_header, rows[:extra]))):
        extra = int([*map(has_words, rows[:2])] in ([True], [True, False]))
    names, rows = rows[extra - 1] if extra else [], rows[extra:]
    if len(rows) != count:
        message = _(
            "Rows in the test file: {count}. Predictions in your file: {found}. "
            "Give one for each test row."
        )
        raise TutorError(message.format(count=count, found=len(rows)))
    width = max(map(len, rows))
    if width == 1:
        names = [" ".join(names)]
    names = [name for name in names if name != "#"]  # NumPy's mark of a header
    # R gives its row names no heading.
    return ([""] * width + names)[-width:], [(row + [""] * width)[:width] for row in rows]


def _is_index(name: str, cells: Row, request: Request) -> bool:
    if _folded(name) == ID:
        return True
    return numbers_rows(cells) and _folded(name) != _folded(request.response)


def _order(indices: list[tuple[str, Row]], ids: list[int]) -> list[int]:
    """The place in the file of each test row: by its id, or else by a program's own numbering."""
    count, numberings = len(ids), []
    for _name, cells in indices:
        places = {_number(cell): place for place, cell in enumerate(cells)}
        if places.keys() == set(ids):
            return [places[number] for number in ids]
        own = [x for x in (range(count), range(1, count + 1)) if places.keys() == set(x)]
        numberings.append([places[number] for number in own[0]] if own else [])
    if not all(numberings):
        message = _(
            "The ids in your file are not those of this test file, which has each of {first} to "
            "{last} once. Check that you used the files that this question names."
        )
        raise TutorError(message.format(first=ids[0], last=ids[-1]))
    return numberings[-1] if numberings else list(range(count))


def _chosen(columns: list[tuple[str, Row]], request: Request) -> tuple[str, Row]:
    """The only column, or the only one whose name says that it holds the predictions."""
    for named in (
        columns,
        [x for x in columns if _PREDICTED.search(_folded(x[0]))],
        [x for x in columns if _folded(x[0]) == _folded(request.response)],
    ):
        if len(named) == 1:
            return named[0]
    message = _('It is not clear which column has the predictions. Keep only "{id}" and that one.')
    raise TutorError(message.format(id=ID))


def _numbers(cells: Row) -> list[float]:
    numbers = []
    for row, cell in enumerate(with_points(cells), 1):
        if (number := _number(cell)) is None or abs(number) > _LARGEST:
            message = _('The prediction for test row {row} is "{text}", which is not a number.')
            if cell.casefold() in _GAPS:
                message = _("Test row {row} has no prediction. Every row needs one.")
            raise TutorError(message.format(row=row, text=cell[:40]))
        numbers.append(number)
    return numbers


def _probabilities(columns: list[tuple[str, Row]], request: Request) -> list[list[float]]:
    labels = [_folded(label) for label in request.labels]
    named = {}
    for name, cells in columns:
        # Programs write a class's column as yes, p_yes, .pred_yes or P(yes).
        word = _folded(re.sub(r"(?i)^\W*p(r|rob|roba|robability|red)?[\W_]+|\)$", "", name))
        named[_folded(name) if _folded(name) in labels else word] = cells
    if named.keys() >= set(labels):
        chosen = [named[label] for label in labels]
    elif len(columns) == len(labels) and all(_number(x[1][0]) is not None for x in columns):
        chosen = [cells for _name, cells in columns]
    elif len(labels) == 2:
        chosen = [_chosen(columns, request)[1]]
    else:
        message = _("Give a column of probabilities for each class: {labels}.")
        raise TutorError(message.format(labels=listed(request.labels)))
    if all(_folded(cell) in (*labels, "0", "1") for cells in chosen for cell in cells):
        refusal = _("These are classes, or only 0 and 1. Give probabilities.")
        advice = _(
            "If your model gives only probabilities of 0 and 1, it has probably overfitted, or it "
            "uses a column that is made from the response."
        )
        raise TutorError(sentences(refusal, advice))
    rows = [list(row) for row in zip(*map(_numbers, chosen), strict=True)]
    if len(chosen) == 1:
        of_first = named.get(labels[0]) == chosen[0] and _number(labels[0]) is None
        rows = [[p, 1 - p] if of_first else [1 - p, p] for (p,) in rows]
    for number, row in enumerate(rows, 1):
        if min(row) < 0 or max(row) > 1 or abs(sum(row) - 1) > 0.01 * len(row):
            message = _(
                "The probabilities for test row {row} must lie between 0 and 1, and add up to 1 "
                "over the classes."
            )
            raise TutorError(message.format(row=number))
    return rows
