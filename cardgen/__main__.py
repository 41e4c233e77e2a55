import os
import sys

if __name__ == "__main__":
    # `python -m` looks for modules in the current folder first, which may be a stranger's game.
    if not sys.flags.safe_path and sys.path[0] == os.getcwd():
        del sys.path[0]

    from cardgen.cli import run

    run()
