import gzip
import random
import stat
import zipfile

from sample_submissions import BAD, GOOD, USES_TWICE, doubler, notebook, table, zipped

from judge.loading.archives import Member
from judge.loading.submission import gather

ZIP = zipped({"tree.py": GOOD})
WORD = zipped({"[Content_Types].xml": "<Types/>", "word/document.xml": GOOD})


def with_field(data, offset, value):
    """The zip with one field of its last directory entry changed."""
    at = data.rindex(b"PK\x01\x02") + offset
    return data[:at] + value + data[at + len(value) :]


def nested(depth):
    return zipped({"inner.zip": nested(depth - 1)}) if depth > 1 else ZIP


def link(name):
    info = zipfile.ZipInfo(name)
    info.external_attr = (stat.S_IFLNK | 0o777) << 16
    return info


UNFIT = {
    "Word": ("a.docx", WORD, "Word", "Submit your .py"),
    "Word renamed": ("a.py", WORD, "Word", "Submit your .py"),
    "old Word": ("a.doc", b"\xd0\xcf\x11\xe0\xa1\xb1", "Word", "Submit your .py"),
    "rich text": ("a.py", b"{\\rtf1 class Doubler}", "Word", "Submit your .py"),
    "PDF": ("a.pdf", b"%PDF-1.7\n", "PDF", "Submit your .py"),
    "PDF in a zip": ("a.zip", zipped({"a.pdf": "%PDF-", "b.csv": ""}), "PDF", "Submit your .py"),
    "RAR": ("a.rar", b"Rar!\x1a\x07\x01\x00", "RAR", "zip"),
    "RAR renamed": ("a.zip", b"Rar!\x1a\x07\x00", "RAR", "zip"),
    "7z": ("a.7z", b"7z\xbc\xaf\x27\x1c", "7z", "zip"),
    "tar.gz": ("a.tar.gz", gzip.compress(b"a"), "tar", "zip"),
    "screenshot": ("a.png", b"\x89PNG\r\n", "picture", "Submit your .py"),
    "saved page": ("a.ipynb", b"\n<!DOCTYPE html>", "web page", "Submit your .py"),
    "saved page with a BOM": ("a.py", b"\xef\xbb\xbf<html>", "web page", "Submit your .py"),
    "cut-off zip": ("a.zip", ZIP[:-30], "cut off", "again"),
    "zip with a bad sum": ("a.zip", with_field(ZIP, 16, b"1234"), "damaged", "again"),
    "zip of zeros": ("a.zip", bytes(99), "damaged", "again"),
    "encrypted zip": ("a.zip", with_field(ZIP, 8, b"\x01"), "password", "without"),
    "LZMA zip": ("a.zip", zipped({"a.py": GOOD}, zipfile.ZIP_LZMA), "compression", "Deflate"),
    "empty zip": ("a.zip", zipped({}), "empty", "Submit"),
    "zip of data": ("a.zip", zipped({"a.csv": "", "b.md": ""}), "a.csv", "Save your code"),
    "empty file": ("a.py", b"", "no code", "Save your work"),
    "blank file": ("a.py", b"\xef\xbb\xbf \r\n", "no code", "Save your work"),
    "empty notebook": ("a.ipynb", notebook(""), "no code", "Save your work"),
    "cut-off notebook": ("a.ipynb", notebook(GOOD)[:-40], "cut off", "Download"),
    "UTF-16": ("a.py", GOOD.encode("utf-16"), "not UTF-8", "Save it again"),
    "ANSI": ("a.py", f"{GOOD}# cây".encode("cp1258"), "not UTF-8", "Save it again"),
    "misspelt": ("a.py", GOOD.replace("Doubler", "Dubler"), '"Dubler"', 'Rename it to "Doubler"'),
    "wrong case": ("a.ipynb", notebook("", GOOD.lower()), "cell 2", 'Rename it to "Doubler"'),
    "misspelt beside a demo": (
        "a.zip",
        zipped({"a.py": GOOD.replace("Doubler", "Dubler"), "b.py": "from a import Doubler"}),
        *('"Dubler"', "Rename"),
    ),
    "solution left at home": ("a.py", "from tree import *\nDoubler()", "not defined", "Define"),
    "no class": ("a.py", "print(6)", "not defined", "Define it"),
    "class in a function": ("a.py", "def main():\n  class Doubler: pass", "inside", "top level"),
    "syntax error": ("a.py", doubler("2 * * x"), "a.py, line 3", "Correct this line"),
    "tabs and spaces": ("a.py", GOOD + "\tk = 1\n", "line 4", "four spaces"),
    "curly quotes": ("a.py", doubler("“a”"), "line 3", "Type the line again"),
    "broken helper": (
        "a.zip",
        zipped({"a.py": "from h import twice\n" + USES_TWICE, "h.py": "def twice(:"}),
        *("h.py, line 1", "Correct this line"),
    ),
    "two solutions": ("a.zip", zipped({"a.py": GOOD, "b.py": BAD}), "a.py, b.py", "only the one"),
    "two solutions that differ in an import": (
        "a.zip",
        zipped(
            {
                f"{f}.py": f"from math import {f} as r\n" + doubler("r(6.5)")
                for f in ("floor", "ceil")
            }
        ),
        *("ceil.py, floor.py", "only the one"),
    ),
}

PAST_A_LIMIT = {
    "zip bomb": (lambda: zipped({"a.py": bytes(65 << 20)}), "64 MB"),
    "bomb that hides its size": (
        lambda: with_field(zipped({"a.py": bytes(9 << 20)}), 24, b"\x09\0\0\0"),
        "damaged",
    ),
    "huge data": (
        lambda: with_field(zipped({"a.py": GOOD, "b.csv": ""}), 24, b"\0\0\0\x70"),
        "512 MB",
    ),
    "zips in zips": (lambda: nested(4), "3 deep"),
    "many code files": (lambda: zipped({f"{n}.py": "" for n in range(501)}), "500 code files"),
    "deep folders": (lambda: zipped({"a/" * 32 + "a.py": GOOD}), "32 deep"),
    "climbing path": (lambda: zipped({"a/../../canary.py": GOOD}), "leads out"),
    "climbing with backslashes": (lambda: zipped({"..\\canary.py": GOOD}), "leads out"),
    "link": (lambda: zipped({link("a.py"): "canary.py"}), "is a link"),
    "pasted data": (lambda: GOOD + "X = [" + "1," * 600_000 + "]", "1 MB"),
    "brackets": (lambda: GOOD + "X = " + "(" * 9999 + ")" * 9999, "nested"),
    "signs": (lambda: GOOD + "X = " + "-" * 99_999 + "1", "nested"),
    "long sum": (lambda: GOOD + "X = 1" + "+1" * 200_000, "nested"),
    "nested notebook": (lambda: '{"cells": ' + "[" * 200_000, "nested"),
}


@table("name, content, cause, cure", UNFIT)
def test_what_cannot_be_graded_is_told_the_cause_and_the_cure(grade, name, content, cause, cure):
    result = grade(content, name)
    assert result.verdict == "CE"
    assert cause in result.message and cure in result.message


@table("build, cause", PAST_A_LIMIT)
def test_a_submission_past_a_limit_is_refused_and_harms_nothing(grade, tmp_path, build, cause):
    result = grade(build(), "inner/work")
    assert (result.verdict, cause in result.message) == ("CE", True), result.message
    assert sorted(path.name for path in tmp_path.rglob("*")) == ["inner", "work"]


def test_a_submission_at_the_limits_is_graded(grade):
    assert grade(nested(3)).verdict == "AC"
    assert grade(zipped({"a/" * 31 + "a.py": GOOD})).verdict == "AC"
    assert (
        grade(zipped({f"{n}.py": "" for n in range(499)} | {"a.py": GOOD}), "a.zip").verdict == "AC"
    )


def test_a_link_in_a_folder_is_not_followed(grade, write, tmp_path):
    write("work/notes.txt", "")
    (tmp_path / "work/tree.py").symlink_to(write("canary.py", GOOD))
    result = grade({})
    assert (result.verdict, "is a link" in result.message) == ("CE", True)


def test_a_zip_with_any_damage_is_read_whole_or_refused():
    chance = random.Random(0)
    for _ in range(2000):
        data = bytearray(ZIP)
        data[chance.randrange(4, len(data))] = chance.choice([0, 1, 0x80, 0xFF])
        found = gather("a.zip", [Member("a.zip", len(data), lambda data=data: bytes(data))])
        assert found.refusal or list(found.files.values()) == [GOOD.encode()]
