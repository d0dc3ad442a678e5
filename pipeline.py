"""Clean the sales export in a workspace: `python pipeline.py --help`."""

import sys

from tieout.cli import main

if __name__ == "__main__":
    sys.exit(main())
