import unicodedata

import pytest
from sample_submissions import BAD, GOOD, doubler, table

VIETNAMESE = "# Cây quyết định\nhệ_số = 2\n" + doubler("hệ_số * x")

SAVED = {
    "plain": str.encode,
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "CR CR LF": lambda text: text.replace("\n", "\r\r\n").encode(),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 1).encode(),
    "BOM, cookie and CRLF": lambda text: f"# coding: utf-8\r\n{text}".encode("utf-8-sig"),
    "Latin-1 cookie": lambda text: b"# -*- coding: latin-1 -*-\n# caf\xe9\n" + text.encode(),
    "cookie after a shebang": lambda text: (
        b"#!/bin/python\r# coding=cp1258\r#\xe2\r" + text.encode()
    ),
    "tabs": lambda text: text.replace("    ", "\t").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "spaces at the end": lambda text: f"{text}   ".encode(),
    "form feed": lambda text: f"\f\n{text}".encode(),
    "line separator in a comment": lambda text: f"# a\u2028b\x85c\n{text}".encode(),
    "old escapes": lambda text: f'"""\\sum p\\_i"""\n{text}'.encode(),
}


@table("save", SAVED)
def test_how_a_file_was_saved_does_not_change_its_verdict(grade, save):
    assert grade(save(GOOD)).verdict == "AC"
    assert grade(save(BAD)).verdict == "WA"


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_names_and_comments_may_be_vietnamese(grade, form):
    assert grade(unicodedata.normalize(form, VIETNAMESE)).verdict == "AC"


@pytest.mark.parametrize(
    "name",
    [
        *("bài tập 1.py", "ba\u0300i.py", "TREE.PY", "tree.py.txt", "tree.py.py", "tree.txt"),
        *("tree", "tree (1).py", "v1.2.final.py", "2024-01.py", "numpy.py", "random.py", ".py"),
        *("__init__.py", "__main__.py", "class.py", "{x}%s.py", "tree.ipynb.py", "tree.ipynb"),
    ],
)
def test_a_file_may_have_any_name(grade, name):
    assert grade("import random, numpy\n" + doubler("numpy.add(x, x)"), name).verdict == "AC"
