"""Hides the DOIs in real Web of Science references, and judges the links that the other rules make by them.

usage: hidden_dois.py BUILD DATA
"""

import gzip
import re
import sqlite3
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

REFERENCES = re.compile(r"^CR (.*(?:\n   .*)*)", re.MULTILINE)


def hide(block: re.Match[str], hidden: list[tuple[str, set[str]]]) -> str:
    lines = []
    for line in block[1].split("\n   "):
        text, _, dois = line.partition(", DOI ")
        if found := {doi.rstrip(",]").lower() for doi in re.findall(r"10\.\d+/\S+", dois)}:
            hidden.append((" ".join(text.split()), found))
        lines.append(text)
    return "CR " + "\n   ".join(lines)


def main(build: Path, data: Path) -> None:
    hidden: list[tuple[str, set[str]]] = []
    with tempfile.TemporaryDirectory() as scratch:
        folder, corpus = Path(scratch), Path(scratch) / "hidden.tagscope"
        for export in sorted((data / "data" / "wos-archaeology").glob("*.gz")):
            text = gzip.decompress(export.read_bytes()).decode().replace("\r\n", "\n")
            (folder / export.stem).write_text(REFERENCES.sub(lambda block: hide(block, hidden), text))
        subprocess.run([build / "bin" / "tagscope-cli", "import", corpus, folder], check=True, capture_output=True)
        database = sqlite3.connect(corpus)
        known = {doi for (doi,) in database.execute("SELECT doi FROM papers")}
        linked = dict(
            database.execute(
                "SELECT value, doi FROM names JOIN name_papers ON name = names.id JOIN papers ON number = paper "
                "WHERE method > 0"
            )
        )
        database.close()

    counts: Counter[str] = Counter()
    for text, dois in hidden:
        counts["findable"] += not dois.isdisjoint(known)
        if text in linked:
            counts["right" if linked[text] in dois else "unknown" if linked[text] is None else "wrong"] += 1
    made = counts["right"] + counts["wrong"] + counts["unknown"]
    print(f"References with a DOI: {len(hidden):,}, of which {counts['findable']:,} name a paper of the corpus")
    print(f"Links without it: {made:,}. To that DOI {counts['right']:,}, to another {counts['wrong']:,}, ", end="")
    print(f"to a record that has none {counts['unknown']:,}")
    precision = counts["right"] / (counts["right"] + counts["wrong"])
    print(f"Precision {precision:.2%} ({counts['right'] / made:.2%} if those without a DOI count as wrong)")
    print(f"Recall {counts['right'] / counts['findable']:.2%}")
    sys.exit(precision < 0.99)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
