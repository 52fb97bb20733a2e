"""The `tutor` command."""

import os
import sys


def main() -> None:
    # The matrices are small, and starting BLAS's threads is a third of NumPy's import time.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    if "check" in sys.argv[1:4] and "course" not in sys.argv[1:4]:
        from tutor.worker.launch import warm_up

        warm_up()
    from tutor.cli.main import run

    run()


if __name__ == "__main__":
    main()
