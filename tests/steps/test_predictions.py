"""Files of predictions, as programs and people save them."""

import io

import numpy as np
import pandas as pd
import pytest

from tutor.errors import TutorError
from tutor.steps.base import Request
from tutor.steps.predictions import read_predictions

TEST = "id,x,town\n500001,1.5,Ely\n500002,2.5,Rye\n500003,7,Ely\n500004,9,Rye\n"
NUMBERS = Request(TEST, "price", "numbers")
LABELS = Request(TEST, "kind", "labels", ("Big fish", "small"))
FLAGS = Request(TEST, "paid", "labels", ("0", "1"))
BINARY = Request(TEST, "paid", "probabilities", ("no", "yes"))
THREE = Request(TEST, "kind", "probabilities", ("a", "b", "c"))
VALUES = [10.5, -2.25, 3000.0, 0.125]
FRAME = pd.read_csv(io.StringIO(TEST)).assign(guess=VALUES)
PAIR = FRAME[["id", "guess"]]


def saved(array, **options):
    np.savetxt(text := io.StringIO(), array, **options)
    return text.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        *(
            table.to_csv(index=index, header=header, sep=sep, decimal=decimal)
            for table in (pd.Series(VALUES), PAIR, PAIR[::-1], PAIR[["guess", "id"]])
            for index in (True, False)
            for header in (True, False)
            for sep, decimal in (",.", ";,", "\t.", ",,")
        ),
        FRAME.to_csv(),
        FRAME.sort_values("guess").guess.to_csv(),
        saved(VALUES),
        saved(VALUES, header="predicted price"),
        saved(PAIR),
        saved(PAIR, delimiter=",", header="id,price"),
        saved([VALUES], delimiter=","),
        '"","x"\n"1",10.5\n"2",-2.25\n"3",3000\n"4",0.125\n',
        '"x"\n"1" 10.5\n"2" -2.25\n"3" 3000\n"4" 0.125\n',
        '"","fit","lwr","upr"\n"1",10.5,1,99\n"2",-2.25,-9,99\n"3",3e+03,1,4e3\n"4",0.125,0,99\n',
        "\ufeffMy model;;\r\n;;\r\nID;Price;\r\n500002;-2,25;\r\n500001;10,5;\r\n"
        "500003;3000;\r\n500004;0,125;\r\n;;\r\n",
        'price\r10.5\r−2.25\r"3,000.00"\r0.125',
    ],
)
def test_numbers(text):
    assert read_predictions(text, NUMBERS) == [[x] for x in VALUES]


@pytest.mark.parametrize(
    ("request_", "text", "expected"),
    [
        (LABELS, "BIG FISH\nsmall\n'Small'\nbig fish\n", "BssB"),
        (LABELS, ',0\n0,"small"\n1,small\n2,Big fish\n3,small\n', "ssBs"),
        (FLAGS, "0\n1\n1\n0\n", "0110"),
        (FLAGS, "0\n1\n1\n0\n1\n", "1101"),  # under pandas' name for a column
        (FLAGS, "True\nFALSE\n1.0\n0.000e+00\n", "1010"),
        (FLAGS, "0,1\n1,1\n2,0\n3,0\n", "1100"),
        (FLAGS, "500004,1\n500003,1\n500002,0\n500001,0\n", "0011"),
    ],
)
def test_labels(request_, text, expected):
    assert "".join(label[0] for (label,) in read_predictions(text, request_)) == expected


@pytest.mark.parametrize(
    "text",
    [
        "0.25\n0.5\n1\n0.75\n",
        "0,25\n0,5\n1\n0,75\n",
        "25%\n50%\n100%\n75%\n",
        "P(no)\n0.75\n0.5\n0\n0.25\n",
        "0,1\n0.75,0.25\n0.5,0.5\n0,1\n0.25,0.75\n",
        "yes,no\n0.25,0.75\n0.5,0.5\n1,0\n0.75,0.25\n",
        ".pred_class,.pred_no,.pred_yes\nno,0.75,0.25\nno,.5,.5\nyes,0,1\nyes,0.25,0.75\n",
    ],
)
def test_probabilities(text):
    assert [yes for _no, yes in read_predictions(text, BINARY)] == [0.25, 0.5, 1, 0.75]


def test_each_class_is_found_by_its_name():
    assert read_predictions("C,A,B\n" + "0.5,0.2,0.3\n" * 4, THREE) == [[0.2, 0.3, 0.5]] * 4


@pytest.mark.parametrize(
    ("request_", "text", "reason"),
    [
        (NUMBERS, "", "your file: 0"),
        (NUMBERS, "y\n1.5\n2.5\n3.5\n", "your file: 3"),
        (NUMBERS, "9.5\n1.5\n2.5\n3.5\n4.5\n", "your file: 5"),
        (NUMBERS, TEST, "no column of predictions"),
        (NUMBERS, "1.5\nNaN\n3\n4\n", "row 2 has no prediction"),
        (NUMBERS, "y\n1.5\n2\nlots\n4\n", '"lots"'),
        (NUMBERS, "1.5\n2\n1e300\n4\n", "row 3"),
        (NUMBERS, 'y\n"3,750"\n"4,100"\n900\n"5,000"\n', "decimals or thousands"),
        (NUMBERS, PAIR.assign(id=PAIR.id + 1000).to_csv(), "ids"),
        (NUMBERS, PAIR.assign(id=PAIR.id + 1000).to_csv(header=False, index=False), "ids"),
        (NUMBERS, PAIR.assign(id=500001).to_csv(index=False), "ids"),
        (NUMBERS, PAIR.assign(other=1.5).to_csv(), "which column"),
        (LABELS, "0\n1\n1\n0\n", "Big fish, small"),
        (FLAGS, "0.2\n0.9\n0.7\n0.1\n", "not a class"),
        (BINARY, "yes\nno\nno\nyes\n", "Give probabilities"),
        (BINARY, "p\n1\n0\n0\n1\n", "probably overfitted"),
        (BINARY, "-1.5\n0.2\n2.5\n0.1\n", "between 0 and 1"),
        (THREE, "0.1\n0.2\n0.3\n0.4\n", "for each class"),
    ],
)
def test_a_bad_file_is_refused_with_its_reason(request_, text, reason):
    with pytest.raises(TutorError, match=reason):
        read_predictions(text, request_)
