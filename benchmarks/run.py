"""Time tieout, the floor and the peers in turn on generated data, and check what they wrote.

Needs Linux or macOS, and the `benchmark` extra for the pandas peer.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from decimal import Decimal
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
# A child's peak memory starts from its parent's, so this process leaves all heavy work to others.
CHECK = [sys.executable, str(HERE / "check.py")]
FORMS: dict[str, Callable[[int, bytes], bytes]] = {
    "CRLF": lambda _, line: line[:-1] + b"\r\n",
    "BOM and title": lambda n, line: line if n else "\ufeffSales export\n\n".encode() + line,
    "semicolons": lambda _, line: b'"'.join(
        part if n % 2 else part.replace(b",", b";") for n, part in enumerate(line.split(b'"'))
    ),
    "blank lines at the end": lambda _, line: line,
    "mixed line ends": lambda n, line: line if n % 2 else line[:-1] + b"\r\n",
}


def timed(command: list[str]) -> tuple[float, float]:
    """Seconds and peak megabytes of one whole process."""
    started = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command).pid, 0)
    if status:
        sys.exit(f"failed: {' '.join(command)}")
    megabytes = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6
    return time.perf_counter() - started, megabytes


def verdict(workspace: Path) -> str:
    """The outputs against the generator's answer."""
    answer = json.loads((workspace / "answer.json").read_text())
    found = json.loads(subprocess.check_output([*CHECK, "outputs", str(workspace)]))
    if found["outcomes"] != answer["outcomes"] or not found["is_sorted"]:
        return "WRONG rows or order"
    error = Decimal(found["total_usd"]) - Decimal(answer["total_usd"])
    return f"total off by {error}" if error else "right"


def resave(workspace: Path, form: str) -> Path:
    copy = workspace.with_name(form)
    shutil.copytree(workspace, copy)
    sales = "in/messy_sales.csv"
    with (workspace / sales).open("rb") as plain, (copy / sales).open("wb") as file:
        file.writelines(FORMS[form](number, line) for number, line in enumerate(plain))
        file.write(b"\n\n" if form == "blank lines at the end" else b"")
    return copy


def compare(workspace: Path, arguments: argparse.Namespace) -> None:
    def tieout(folder: Path) -> tuple[list[str], Path]:
        limit = ["--memory-limit", arguments.memory_limit] if arguments.memory_limit else []
        return [str(ROOT / "pipeline.py"), "--quiet", *limit, "--workspace", str(folder)], folder

    entrants = {
        "floor": ([str(HERE / "floor.py"), str(workspace)], workspace),
        "tieout": tieout(workspace),
    }
    if arguments.peers and not arguments.sample:
        for peer in ("polars", "pandas"):
            entrants[peer] = [str(HERE / f"peer_{peer}.py"), str(workspace)], workspace
    if arguments.forms:
        entrants |= {f"tieout, {form}": tieout(resave(workspace, form)) for form in FORMS}

    runs: dict[str, list[tuple[float, float]]] = {name: [] for name in entrants}
    verdicts: dict[str, str] = {}
    # In turn, so that a slow spell of the machine falls on all alike.
    for _ in range(arguments.repeat):
        for name, (command, folder) in entrants.items():
            runs[name].append(timed([sys.executable, *command]))
            if name not in verdicts:
                verdicts[name] = "" if name == "floor" or arguments.sample else verdict(folder)
    floor = median(seconds for seconds, _ in runs["floor"])
    print(f"{'':32}{'seconds':>8}{'x floor':>9}{'peak MB':>9}  outputs")
    for name, measures in runs.items():
        seconds, peak = median(each[0] for each in measures), max(each[1] for each in measures)
        print(
            f"{name:32}{seconds:8.2f}{seconds / floor:9.2f}{peak:9.0f}  {verdicts[name]}",
            flush=True,
        )
    subprocess.run([*CHECK, "steps", str(workspace), arguments.memory_limit or ""], check=True)
    if any(
        text != "right" for name, text in verdicts.items() if text and name.startswith("tieout")
    ):
        sys.exit("tieout's outputs are wrong")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    parser.add_argument("--sample", action="store_true", help="time the sample in in/ instead")
    parser.add_argument("--repeat", type=int, default=5)
    parser.add_argument("--memory-limit", help="for tieout, like 1GB")
    parser.add_argument("--peers", action=argparse.BooleanOptionalAction, default=True)
    parser.add_argument("--forms", action="store_true", help="also time other forms of the file")
    arguments = parser.parse_args()
    with TemporaryDirectory(prefix="tieout-benchmark-") as folder:
        workspace = Path(folder) / "plain"
        if arguments.sample:
            shutil.copytree(ROOT / "in", workspace / "in")
        else:
            generate = [str(HERE / "generate.py"), str(workspace), "--rows", str(arguments.rows)]
            subprocess.run([sys.executable, *generate], check=True)
        compare(workspace, arguments)


if __name__ == "__main__":
    main()
