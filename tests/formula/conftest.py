import pytest


@pytest.fixture
def without_sympy(monkeypatch):
    """No verdict depends on SymPy, so most tests need not wait for it."""
    monkeypatch.setattr("tutor.formula.check.SYMPY_WAIT", 0)
