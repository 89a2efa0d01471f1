"""Times whole imports of PubMed XML and Web of Science beside the peers' parsing. docs/benchmarks.md gives the method.

usage: exports.py BUILD DATA
"""

import gzip
import re
import shutil
import sys
from pathlib import Path
from statistics import median

from bench import Run, against, run, show

# Biopython carries this DTD, so it need not fetch one.
PUBMED_START = """<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE PubmedArticleSet PUBLIC "-//NLM//DTD PubMedArticle, 1st January 2025//EN"
 "https://dtd.nlm.nih.gov/ncbi/pubmed/out/pubmed_250101.dtd">
<PubmedArticleSet>
"""
BIOPYTHON = """
import sys, time
from Bio import Entrez
start = time.perf_counter()
records = Entrez.read(open(sys.argv[1], "rb"))
print([time.perf_counter() - start])
"""
METAKNOWLEDGE = """
import sys, time, metaknowledge
metaknowledge.VERBOSE_MODE = False
start = time.perf_counter()
records = metaknowledge.RecordCollection(sys.argv[1])
split = time.perf_counter() - start
references = [record.get("citations") for record in records]
print([split, time.perf_counter() - start])
"""


def write_pubmed(data: Path, path: Path, copies: int) -> None:
    """The 60 real records of 2026, again and again, each time under other identifiers."""
    samples = sorted((data / "formats" / "pubmed-xml").glob("pubmed26*.gz"))
    text = "".join(gzip.decompress(sample.read_bytes()).decode() for sample in samples)
    records = "\n".join(re.findall(r"<PubmedArticle>.*?</PubmedArticle>", text, re.DOTALL))
    parts = re.sub(r'(<PMID[^>]*>|IdType="pubmed">|"pmc">PMC|>10\.(?=\d{4}))', "\\1\0", records).split("\0")
    with path.open("w") as file:
        file.write(PUBMED_START)
        file.writelines(str(1000 + copy).join(parts) for copy in range(copies))
        file.write("</PubmedArticleSet>\n")


def write_web_of_science(data: Path, folder: Path, copies: int) -> None:
    """Each further copy has other accession numbers, DOIs and volumes, so it links within itself."""
    folder.mkdir()
    for export in (data / "data" / "wos-archaeology").glob("*.gz"):
        text = gzip.decompress(export.read_bytes()).decode()
        parts = re.sub(r"(\nUT WOS:|\nPM |\nVL |, V(?=\d)|\b10\.(?=\d{4}))", "\\1\0", text).split("\0")
        for copy in range(copies):
            (folder / f"{copy} {export.stem}").write_text((str(100 + copy) if copy else "").join(parts))


def imported(cli: Path, source: Path) -> Run:
    """The middle one of three."""
    runs = []
    for _ in range(3):
        target = source.with_name("corpus")
        target.mkdir()
        runs.append(run(cli, "import", target / "corpus.tagscope", source, "--json"))
        shutil.rmtree(target)
    return sorted(runs, key=lambda each: each.seconds)[1]


def show_growth(small: Run, large: Run) -> None:
    papers = f"{small.json['papers']:,} to {large.json['papers']:,} papers"
    show("  ten times the input", f"{papers}: {large.seconds / small.seconds:.1f}x the time, {large.megabytes:.0f} MB")


def main(build: Path, data: Path) -> None:
    cli, scratch = build / "bin" / "tagscope-cli", build / "bench" / "exports"
    shutil.rmtree(scratch, ignore_errors=True)
    scratch.mkdir(parents=True)

    pubmed = scratch / "pubmed.xml"
    write_pubmed(data, pubmed, 250)
    ours = imported(cli, pubmed)
    show("PubMed XML, against Entrez.read", against(ours.seconds, run(sys.executable, "-c", BIOPYTHON, pubmed).json[0]))
    write_pubmed(data, pubmed, 2500)
    show_growth(ours, imported(cli, pubmed))
    pubmed.unlink()

    write_web_of_science(data, scratch / "once", 1)
    ours = imported(cli, scratch / "once")
    peer = [run(sys.executable, "-c", METAKNOWLEDGE, scratch / "once").json for _ in range(3)]
    show("Web of Science, against metaknowledge", against(ours.seconds, median(each[1] for each in peer)))
    show("  if the peer leaves references unparsed", against(ours.seconds, median(each[0] for each in peer)))
    write_web_of_science(data, scratch / "tenfold", 10)
    show_growth(ours, imported(cli, scratch / "tenfold"))
    shutil.rmtree(scratch)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve())
