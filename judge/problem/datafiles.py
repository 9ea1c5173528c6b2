"""Reads arrays from `.npy`, `.npz` and `.csv` files."""

import io
from pathlib import Path
from typing import Any

import numpy as np

from judge.problem.csvdata import read_csv
from judge.problem.faults import DataFileError, suggestion
from judge.problem.snapshot import Snapshot

MAX_BYTES = 256 * 2**20


def read_array(path: Path, key: str, snapshot: Snapshot) -> Any:
    import zipfile
    import zlib

    suffix = path.suffix.lower()
    if suffix not in (".npy", ".npz", ".csv"):
        raise DataFileError("a data file must be .npy, .npz or .csv. Save it as one of these.")
    try:
        _check_size(path.stat().st_size)
        if suffix == ".csv":
            return read_csv(snapshot.read(path))
        loaded = np.load(io.BytesIO(snapshot.read(path)), allow_pickle=False)
        if isinstance(loaded, np.ndarray):
            return loaded
        with loaded:
            if key not in loaded.files:
                raise DataFileError(f'has no array "{key}". {suggestion(key, loaded.files)}')
            _check_size(sum(member.file_size for member in loaded.zip.infolist()))
            return np.asarray(loaded[key])
    except FileNotFoundError:
        raise DataFileError("no such file. Paths start at the problem's folder.") from None
    except (OSError, ValueError, EOFError, MemoryError, zipfile.BadZipFile, zlib.error) as error:
        cure = "Save it again with numpy, as numbers and not as objects."
        raise DataFileError(f"cannot be read ({str(error).split('. ')[0]}). {cure}") from None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DataFileError(f"holds more than {MAX_BYTES >> 20} MB. Use a smaller data set.")
