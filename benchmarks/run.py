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
    release: "Entrant | None" = None  # the same job under the earlier release
    tenth: "Entrant | None" = None  # the same job with a tenth of the rows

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


def split_into_days(workspace: Path) -> None:
    """Turn the one sales file into 100 downloads."""
    header, *rows = (sales := workspace / "in/messy_sales.csv").read_bytes().splitlines(True)
    for day in range(100):
        (workspace / f"in/day_{day:02}.csv").write_bytes(b"".join([header, *rows[day::100]]))
    sales.unlink()
    with (workspace / "tieout.toml").open("a") as settings:
        settings.write('sales.file = "in/day_*.csv"\n')


def gather(folder: Path, arguments: argparse.Namespace) -> list[Entrant]:
    """Each floor comes before the entrants that are measured against it."""
    limit = ["--memory-limit", arguments.memory_limit] if arguments.memory_limit else []
    earlier = folder / "release"
    if release := arguments.release:
        archive = folder / "release.zip"
        subprocess.run(["git", "-C", ROOT, "archive", "-o", archive, release], check=True)
        shutil.unpack_archive(archive, earlier)

    def tieout(name: str, workspace: Path, *flags: str, root: Path = ROOT) -> Entrant:
        flagged = ["--quiet", *limit, *flags, "--workspace"]
        return Entrant(name, root / "pipeline.py", workspace, flagged)

    def beside_release(suffix: str, workspace: Path, is_known: bool = True) -> list[Entrant]:
        ours = tieout(f"tieout{suffix}", workspace)
        if release and is_known:
            ours.release = tieout(f"{release}{suffix}", workspace, root=earlier)
        return [ours, *filter(None, [ours.release])]

    plain = folder / "plain"
    if arguments.sample:
        shutil.copytree(ROOT / "in", plain / "in")
    else:
        script("generate.py", plain, "--rows", arguments.rows)
    entrants = [Entrant("floor", HERE / "floor.py", plain), *beside_release("", plain)]
    for peer in ["polars", "pandas"] * (arguments.peers and not arguments.sample):
        entrants.append(Entrant(peer, HERE / f"peer_{peer}.py", plain))
    if arguments.workbook:
        entrants.append(tieout("tieout, workbook", plain, "--workbook", str(folder / "pack.xlsx")))
    if arguments.downloads:
        script("exports.py", folder / "days", 2_000, "stripe_balance")
        split_into_days(folder / "days")
        entrants += beside_release(", 100 downloads", folder / "days")
    if arguments.links:
        script("shop.py", folder / "linked", arguments.rows)
        entrants += [tieout(f"tieout, {x}", folder / x) for x in ("orders", "charges", "linked")]
    for form in FORMS if arguments.forms else []:
        entrants.append(tieout(f"tieout, {form}", resave(plain, form)))
    for shape in SHAPES[1:] if arguments.shapes else []:
        script("generate.py", folder / shape, "--rows", arguments.rows, "--shape", shape)
        entrants.append(tieout(f"tieout, {shape}", folder / shape))
    for name in [] if arguments.formats is None else arguments.formats or LAYOUTS:
        script("exports.py", folder / name, arguments.rows, name)
        is_known = (earlier / f"sql/formats/{name}.sql").exists()
        ours, *others = beside_release(f", {name}", folder / name, is_known)
        if arguments.growth:
            script("exports.py", folder / f"{name}_tenth", arguments.rows // 10, name)
            ours.tenth = tieout(f"tieout, {name}, a tenth", folder / f"{name}_tenth")
            others.append(ours.tenth)
        entrants += [Entrant(f"floor, {name}", HERE / "floor.py", folder / name), ours, *others]
    return entrants


def show(entrants: list[Entrant]) -> None:
    floor, plain = entrants[:2]
    headings = ["seconds", "CPU", "x floor", "x plain", "x release", "x tenth", "peak MB"]
    print(f"{'':40}{''.join(f'{heading:>10}' for heading in headings)}  outputs")
    for each in entrants:
        floor = each if each.script.stem == "floor" else floor
        others = (floor, plain, each.release, each.tenth)
        ratios = "".join(f"{each.median() / x.median():10.2f}" if x else " " * 10 for x in others)
        peak = max(megabytes for *_, megabytes in each.runs)
        seconds = f"{each.median():10.2f}{each.median(1):10.2f}"
        print(f"{each.name:40}{seconds}{ratios}{peak:10.0f}  {each.verdict}")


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
    parser.add_argument("--formats", nargs="*", choices=LAYOUTS, help="also these, or all of them")
    parser.add_argument("--growth", action="store_true", help="also a tenth of each format's rows")
    parser.add_argument("--downloads", action="store_true", help="also 100 small Stripe files")
    parser.add_argument("--links", action="store_true", help="also orders with their charges")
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
    if any(x.tenth and x.median() > 10 * x.tenth.median() for x in entrants):
        sys.exit("a format's time grows faster than its rows")


if __name__ == "__main__":
    main()
