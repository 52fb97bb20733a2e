"""Small matrices of balls, as lists of rows."""

from decimal import getcontext

from tutor.formula.errors import Imprecise
from tutor.formula.numeric.balls import Ball, total

Matrix = list[list[Ball]]
_MOST_ITERATIONS = 14


def identity(size: int) -> Matrix:
    return [[Ball(int(row == column)) for column in range(size)] for row in range(size)]


def diagonal(column: Matrix) -> Matrix:
    places = range(len(column))
    return [[column[i][0] if i == j else Ball(0) for j in places] for i in places]


def transpose(matrix: Matrix) -> Matrix:
    return [list(column) for column in zip(*matrix, strict=True)]


def add(first: Matrix, second: Matrix) -> Matrix:
    return [[a + b for a, b in zip(*rows, strict=True)] for rows in zip(first, second, strict=True)]


def scale(factor: Ball, matrix: Matrix) -> Matrix:
    return [[factor * entry for entry in row] for row in matrix]


def inner(first: list[Ball], second: list[Ball]) -> Ball:
    return total([a * b for a, b in zip(first, second, strict=True)])


def multiply(left: Matrix, right: Matrix) -> Matrix:
    columns = transpose(right)
    return [[inner(row, column) for column in columns] for row in left]


def _eliminate(rows: Matrix) -> Ball:
    """Gauss-Jordan elimination in place, as far as the pivots allow. Returns the determinant."""
    determinant = Ball(1)
    for place in range(len(rows)):
        best = max(range(place, len(rows)), key=lambda row: abs(rows[row][place].mid))
        rows[place], rows[best] = rows[best], rows[place]
        pivot = rows[place][place]
        determinant *= pivot if best == place else -pivot
        if pivot.may_be_zero:
            reach = max(abs(entry.mid) + entry.radius for row in rows for entry in row) + 1
            return Ball(0, (abs(determinant.mid) + determinant.radius) * reach ** len(rows))
        rows[place] = [entry / pivot for entry in rows[place]]
        for other, row in enumerate(rows):
            if other != place:
                rows[other] = [a - row[place] * b for a, b in zip(row, rows[place], strict=True)]
    return determinant


def determinant(matrix: Matrix) -> Ball:
    return _eliminate([list(row) for row in matrix])


def inverse(matrix: Matrix) -> Matrix:
    size = len(matrix)
    rows = [row + unit for row, unit in zip(matrix, identity(size), strict=True)]
    if _eliminate(rows).may_be_zero:
        raise Imprecise
    return [row[size:] for row in rows]


def pseudoinverse(matrix: Matrix) -> Matrix:
    """Of a matrix of full rank."""
    flipped = transpose(matrix)
    if len(matrix) < len(flipped):
        return transpose(pseudoinverse(flipped))
    return multiply(inverse(multiply(flipped, matrix)), flipped)


def root(matrix: Matrix) -> Matrix:
    """The principal square root, by the Denman-Beavers iteration on the balls' midpoints."""
    half, upper, lower = Ball("0.5"), matrix, identity(len(matrix))
    for _ in range(_MOST_ITERATIONS):
        upper, lower, before = (
            _midpoints(scale(half, add(upper, inverse(lower)))),
            _midpoints(scale(half, add(lower, inverse(upper)))),
            upper,
        )
        step = max(abs(entry.mid) for row in add(upper, scale(Ball(-1), before)) for entry in row)
        error = max(abs(entry.mid) for row in upper for entry in row).scaleb(12 - getcontext().prec)
        if step <= error:
            error += max(entry.radius for row in matrix for entry in row).scaleb(10)
            return [[Ball(entry.mid, error) for entry in row] for row in upper]
    raise Imprecise


def _midpoints(matrix: Matrix) -> Matrix:
    return [[Ball(entry.mid) for entry in row] for row in matrix]
