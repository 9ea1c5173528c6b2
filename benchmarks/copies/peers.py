"""Print a peer's scores for a folder: PEERS_PYTHON peers.py copydetect|compare50 FOLDER TOP.

It runs in an environment that has the peers, and calls them as libraries, with their defaults and
without their reports.
"""

import heapq
import importlib
import json
import sys
from pathlib import Path

Scored = tuple[float, str, str]


def copydetect(folder: Path, top: int) -> list[Scored]:
    detector = importlib.import_module("copydetect").CopyDetector(
        test_dirs=[str(folder)], extensions=["py"], silent=True, autoopen=False
    )
    detector.run()
    scores = detector.similarity_matrix.max(axis=2).tolist()
    rows, columns = ([Path(x).stem for x in xs] for xs in (detector.test_files, detector.ref_files))
    pairs = ((scores[i][j], a, b) for i, a in enumerate(rows) for j, b in enumerate(columns))
    return heapq.nlargest(top, (pair for pair in pairs if pair[1] < pair[2]))


def compare50(folder: Path, top: int) -> list[Scored]:
    api, data, passes = (
        importlib.import_module(f"compare50.{name}") for name in ("_api", "_data", "passes")
    )
    vars(api)["Executor"] = api.FauxExecutor
    prepare = data.Preprocessor(passes.structure.preprocessors)
    files = [data.Submission(folder, [x.name], preprocessor=prepare) for x in folder.iterdir()]
    with api.progress_bar("", disable=True):
        scores = api.rank(files, [], set(), passes.structure, n=top)
    return [
        (float(x.score), x.sub_a.files[0].name.stem, x.sub_b.files[0].name.stem) for x in scores
    ]


if __name__ == "__main__":
    peer = {"copydetect": copydetect, "compare50": compare50}[sys.argv[1]]
    json.dump(peer(Path(sys.argv[2]), int(sys.argv[3])), sys.stdout)
