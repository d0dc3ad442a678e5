"""Run one side of a diff, as `python -P run_side.py ROOT FOLDER OPTIONS`.

The tieout that it imports is the one under ROOT, of any release, so only the public API is used.
"""

import json
import sys
from pathlib import Path


def main(root: str, folder: Path, options: str) -> None:
    sys.path.insert(0, root)
    import tieout

    try:
        with tieout.run(database=folder / "tables.duckdb", **json.loads(options)) as result:
            result.write(folder / "out")
    except Exception as error:
        kind = tieout.InputError if isinstance(error, tieout.InputError) else type(error)
        (folder / "failure.json").write_text(json.dumps([kind.__name__, str(error)]))


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), sys.argv[3])
