"""Set tutor up in `.venv`, with nothing but Python, and then run it.

python3 bootstrap.py [ARGUMENTS]        runs `tutor ARGUMENTS`
python3 bootstrap.py test [ARGUMENTS]   runs the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install the project, unless that has been done from this folder and this pyproject.toml."""
    wanted = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"installed{extras}"
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print(f"Setting up {ENVIRONMENT}. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.with_name("pip" + PYTHON.suffix).exists():
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".{extras}"]
    subprocess.run(pip, cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.write_text(wanted)


def main(arguments: "list[str]") -> "int | str":
    if sys.version_info < (3, 11):  # noqa: UP036 - this script is what an old Python would run
        return "tutor needs Python 3.11 or newer."
    testing = arguments[:1] == ["test"]
    try:
        install("[test]" if testing else "")
    except (subprocess.CalledProcessError, OSError) as error:
        return f"Setting up failed: {error}"
    if testing:
        in_parallel = ["-n", "auto", "--dist", "worksteal"]
        return subprocess.call([PYTHON, "-m", "pytest", *in_parallel, *arguments[1:]], cwd=ROOT)
    command = [str(PYTHON), "-P", "-m", "tutor", *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)  # so that Ctrl+C reaches tutor alone
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
