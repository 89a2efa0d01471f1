"""Sets ten million synthetic papers against one million, in one run. It needs 25 GB of disk.

usage: scale.py BUILD DATA [import | use]...
`import` makes the two corpora, and `use` times them. docs/benchmarks.md gives the method.
"""

import os
import shutil
import sys
from pathlib import Path
from statistics import median

from bench import SOURCE_FLAGS, run, show

SIZES = 1_000_000, 10_000_000


def time_import(programs: Path, corpus: Path, papers: int) -> dict[str, float]:
    tables = corpus.with_name("tables")
    tables.mkdir()
    run(programs / "tagscope-make-tables", tables, str(papers))
    os.sync()
    files = (tables / f"{name}.csv" for name in ("papers", "citations", "tags"))
    done = run(programs / "tagscope-cli", "import", corpus, *files, "--json")
    shutil.rmtree(tables)
    snapshot = corpus.with_name(corpus.name + ".snapshot")
    return {
        "Import and snapshot, s": done.seconds,
        "  of which the snapshot, s": done.json["snapshot_seconds"],
        "  peak memory, MB": done.megabytes,
        "The corpus file, MB": corpus.stat().st_size / 1e6,
        "The snapshot, MB": sum(part.stat().st_size for part in snapshot.iterdir()) / 1e6,
    }


def time_use(programs: Path, corpus: Path) -> dict[str, float]:
    windows = []
    for _ in range(5):
        settings = corpus.with_name("settings")
        shutil.rmtree(settings, ignore_errors=True)
        environment = os.environ | {"QT_QPA_PLATFORM": "offscreen", "XDG_CONFIG_HOME": str(settings)}
        windows.append(run(programs / "tagscope-bench-window", corpus, "brief", env=environment).json)
    scoring = [run(programs / "tagscope-cli", "consistency", corpus, *SOURCE_FLAGS, "-n", "all") for _ in range(3)]
    steps = {"slider": "A slider move, n = 1,000, ms", "search": "A search, ms", "scroll": "A jump in the list, ms"}
    return {
        "Reopening to the first plot, ms": 1000 * median(each["first_plot"] for each in windows),
        **{what: 1000 * median(seconds for each in windows for seconds in each[key]) for key, what in steps.items()},
        "All seeds, s": median(each.seconds for each in scoring),
        "  peak memory, MB": max(each.megabytes for each in scoring),
    }


def main(build: Path, parts: list[str]) -> None:
    scratch = build / "bench" / "scale"

    def compare(figures: list[dict[str, float]]) -> None:
        for what, small in figures[0].items():
            show(what, f"{small:,.1f} and {figures[1][what]:,.1f}: {figures[1][what] / small:.1f}x")

    if "import" in parts:
        shutil.rmtree(scratch, ignore_errors=True)
        scratch.mkdir(parents=True)
        compare([time_import(build / "bin", scratch / str(papers), papers) for papers in SIZES])
    if "use" in parts:
        compare([time_use(build / "bin", scratch / str(papers)) for papers in SIZES])
    if len(parts) == 2:
        shutil.rmtree(scratch)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), sys.argv[3:] or ["import", "use"])
