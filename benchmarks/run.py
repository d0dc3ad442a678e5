"""Time tieout, the floor and the peers in turn on generated data, and check what they wrote.

Needs Linux or macOS, git for --release, and the `benchmark` extra for the pandas peer.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from exports import LAYOUTS
from generate import SHAPES

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
FORMS: dict[str, Callable[[int, bytes], bytes]] = {
    "CRLF": lambda _, line: line[:-1] + b"\r\n",
    "BOM and title": lambda n, line: line if n else "\ufeffSales export\n\n".encode() + line,
    "semicolons": lambda _, line: b'"'.join(
        part if n % 2 else part.replace(b",", b";") for n, part in enumerate(line.split(b'"'))
    ),
    "cp1252": lambda _, line: line.decode().encode("cp1252"),
    "mixed line ends": lambda n, line: line if n % 2 else line[:-1] + b"\r\n",
}


@dataclass
class Entrant:
    name: str
    script: Path
    workspace: Path
    flags: list[str] = field(default_factory=list)
    runs: list[tuple[float, float, float]] = field(default_factory=list)
    verdict: str = ""

    def run(self) -> None:
        """Note the seconds, CPU seconds and peak megabytes of one whole process."""
        command = [sys.executable, self.script, *self.flags, self.workspace]
        started = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
        if status:
            sys.exit(f"{self.name} failed")
        megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
        self.runs.append(
            (time.perf_counter() - started, usage.ru_utime + usage.ru_stime, megabytes)
        )
        if not self.verdict and self.script.stem != "floor":
            self.verdict = verdict(self.workspace)

    def median(self, place: int = 0) -> float:
        return median(each[place] for each in self.runs)


def script(name: str, *arguments: object) -> bytes:
    """A child's peak memory starts from its parent's, so all heavy work is left to others."""
    return subprocess.check_output([sys.executable, HERE / name, *map(str, arguments)])


def verdict(workspace: Path) -> str:
    """The outputs against the generator's answer."""
    if not (workspace / "answer.json").exists():
        return ""
    answer = json.loads((workspace / "answer.json").read_text())
    found = json.loads(script("check.py", "outputs", workspace))
    if found["outcomes"] != answer["outcomes"] or not found["is_sorted"]:
        return "WRONG rows or order"
    error = Decimal(found["total_usd"]) - Decimal(answer["total_usd"])
    return f"total off by {error}" if error else "right"


def resave(workspace: Path, form: str) -> Path:
    copy = Path(shutil.copytree(workspace, workspace.with_name(form)))
    sales = "in/messy_sales.csv"
    with (workspace / sales).open("rb") as plain, (copy / sales).open("wb") as file:
        file.writelines(FORMS[form](number, line) for number, line in enumerate(plain))
    if form == "cp1252":
        (copy / "tieout.toml").write_text('sales.encoding = "cp1252"\n')
    return copy


def gather(folder: Path, arguments: argparse.Namespace) -> list[Entrant]:
    """Each floor comes before the entrants that are measured against it."""
    limit = ["--memory-limit", arguments.memory_limit] if arguments.memory_limit else []

    def tieout(name: str, workspace: Path, *flags: str, root: Path = ROOT) -> Entrant:
        flagged = ["--quiet", *limit, *flags, "--workspace"]
        return Entrant(name, root / "pipeline.py", workspace, flagged)

    plain = folder / "plain"
    if arguments.sample:
        shutil.copytree(ROOT / "in", plain / "in")
    else:
        script("generate.py", plain, "--rows", arguments.rows)
    entrants = [Entrant("floor", HERE / "floor.py", plain), tieout("tieout", plain)]
    if release := arguments.release:
        archive = folder / "release.zip"
        subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, release], check=True)
        shutil.unpack_archive(archive, folder / "release")
        entrants.append(tieout(release, plain, root=folder / "release"))
    for peer in ["polars", "pandas"] * (arguments.peers and not arguments.sample):
        entrants.append(Entrant(peer, HERE / f"peer_{peer}.py", plain))
    if arguments.workbook:
        entrants.append(tieout("tieout, workbook", plain, "--workbook", str(folder / "pack.xlsx")))
    for form in FORMS if arguments.forms else []:
        entrants.append(tieout(f"tieout, {form}", resave(plain, form)))
    for shape in SHAPES[1:] if arguments.shapes else []:
        script("generate.py", folder / shape, "--rows", arguments.rows, "--shape", shape)
        entrants.append(tieout(f"tieout, {shape}", folder / shape))
    for name in LAYOUTS if arguments.formats else []:
        script("exports.py", folder / name, arguments.rows, name)
        floor = Entrant(f"floor, {name}", HERE / "floor.py", folder / name)
        entrants += [floor, tieout(f"tieout, {name}", folder / name)]
    return entrants


def show(entrants: list[Entrant]) -> None:
    floor, plain = entrants[:2]
    print(f"{'':32}{'seconds':>8}{'CPU':>8}{'x floor':>9}{'x plain':>9}{'peak MB':>9}  outputs")
    for each in entrants:
        floor = each if each.script.stem == "floor" else floor
        ratios = "".join(f"{each.median() / other.median():9.2f}" for other in (floor, plain))
        peak = max(megabytes for *_, megabytes in each.runs)
        seconds = f"{each.median():8.2f}{each.median(1):8.2f}"
        print(f"{each.name:32}{seconds}{ratios}{peak:9.0f}  {each.verdict}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--sample", action="store_true", help="time the sample in in/ instead")
    parser.add_argument("--repeat", type=int, default=5)
    parser.add_argument("--memory-limit", help="for tieout, like 1GB")
    parser.add_argument("--release", metavar="REF", help="also time this git revision")
    parser.add_argument("--peers", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--forms", action="store_true", help="also other forms of the same file")
    parser.add_argument("--shapes", action="store_true", help="also unkind data, and a match")
    parser.add_argument("--formats", action="store_true", help="also each built-in sales format")
    parser.add_argument("--workbook", action="store_true", help="also a run with a workbook")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="tieout-benchmark-") as folder:
        entrants = gather(Path(folder), arguments)
        # In turn, so that a slow spell of the machine falls on all alike.
        for each in entrants * arguments.repeat:
            each.run()
        show(entrants)
        print(
            script(
                "check.py", "steps", entrants[0].workspace, arguments.memory_limit or ""
            ).decode()
        )
    if any(x.verdict not in ("", "right") for x in entrants if x.name.startswith("tieout")):
        sys.exit("tieout's outputs are wrong")


if __name__ == "__main__":
    main()
