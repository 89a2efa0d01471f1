"""Scores exported corpora again with independent Python code, and fails where it disagrees.

usage: second_opinion.py BUILD DATA
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

import pandas as pd
from sklearn.metrics import roc_auc_score


def output_of(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, check=True).stdout


def agree(what: str, ours: float, theirs: float) -> None:
    print(f"{what:<60}{ours:.9f}  {theirs:.9f}", flush=True)
    if not abs(ours - theirs) <= 1e-9:
        sys.exit("They disagree.")


def check(cli: Path, reference: Path, corpus: Path, first: str, second: str) -> None:
    tables, samples = corpus.with_suffix(".tables"), corpus.with_suffix(".csv")
    output_of(cli, "export", corpus, tables)
    for granularity, seed, sample in ("year", first, first), ("month", first, second), ("day", f"{first}+{second}", second):
        flags = f"--seed-source {seed} --sample-source {sample} -g {granularity} -n all -k all -m all --json"
        ours = json.loads(output_of(cli, "cross", corpus, *flags.split()))
        seeds, mean = output_of(sys.executable, reference, "exact", tables, granularity, seed, sample).split()
        agree(f"{corpus.name}: seeds by {granularity}", ours["seeds"], int(seeds))
        agree(f"{corpus.name}: {seed}>{sample}", ours["results"][0]["mean"], float(mean))

    flags = f"--source {first} --source random -n 500 -m 5 --similarity cosine --json"
    results = json.loads(output_of(cli, "consistency", corpus, *flags.split(), "--samples", samples))["results"]
    rows = pd.read_csv(samples, dtype={"for_cited": str})
    rows["weight"] = (1 / rows.groupby(["seed", "for_cited"])["paper"].transform("size")).fillna(1)
    for result in results:
        source = result["seed_source"]
        aucs = pd.Series(roc_auc_score(own["label"], own[source], sample_weight=own["weight"]) for _, own in rows.groupby("seed"))
        agree(f"{corpus.name}: sampled {source}, by scikit-learn", result["mean"], aucs.mean())
        agree(f"{corpus.name}: its first quartile", result["q1"], aucs.quantile(0.25))


def main(build: Path, data: Path) -> None:
    cli, reference = build / "bin" / "tagscope-cli", data / "reference" / "measure.py"
    with tempfile.TemporaryDirectory() as folder:
        demo, synergy = Path(folder) / "demo", Path(folder) / "synergy"
        output_of(cli, "demo", demo)
        output_of(cli, "import", synergy, data / "data" / "synergy")
        check(cli, reference, demo, "manual", "machine")
        check(cli, reference, synergy, "mesh", "mesh-major")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
