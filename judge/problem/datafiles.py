"""Reads arrays and tables from a problem's data files."""

import io
import json
from pathlib import Path
from typing import Any

import numpy as np

from judge.problem.csvdata import read_csv
from judge.problem.csvtable import read_csv_table
from judge.problem.faults import DataFileError, suggestion
from judge.problem.snapshot import Snapshot
from judge.problem.stored_tables import table_from
from judge.tables import Table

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


def read_table(path: Path, index: tuple[str, ...], snapshot: Snapshot) -> Table:
    suffix = path.suffix.lower()
    if suffix != ".csv" and (suffix != ".json" or index):
        raise DataFileError('a table must be a .csv file. Save it as "CSV UTF-8".')
    try:
        _check_size(path.stat().st_size)
        if suffix == ".csv":
            return read_csv_table(snapshot.read(path), index)
        return table_from(json.loads(snapshot.read(path)))
    except FileNotFoundError:
        raise DataFileError("no such file. Paths start at the problem's folder.") from None
    except (OSError, ValueError, RecursionError, MemoryError) as error:
        raise DataFileError(f'cannot be read ({error}). Save it as "CSV UTF-8".') from None


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise DataFileError(f"holds more than {MAX_BYTES >> 20} MB. Use a smaller data set.")
