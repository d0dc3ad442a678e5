"""Write the committed files that follow from the SQL: tests/expected and docs/models.md."""

import re
from tempfile import TemporaryDirectory

import tieout
from scripts.model_docs import models_page
from tieout.project import ROOT


def masked(content: bytes) -> bytes:
    """Any edit of the SQL changes two checksums, on which any two branches would conflict."""
    return re.sub(rb"(SQL fingerprint|above this line:) `\w+`", rb"\1 `(masked)`", content)


def main() -> None:
    with TemporaryDirectory() as folder, tieout.run(ROOT) as result:
        for path in result.write(folder).iterdir():
            (ROOT / "tests/expected" / path.name).write_bytes(masked(path.read_bytes()))
    (ROOT / "docs/models.md").write_bytes(models_page().encode())


if __name__ == "__main__":
    main()
