"""The parts that the tests' submissions are built from. All of them are model-written."""

import io
import json
import zipfile

import pytest


def doubler(expression, head="class Doubler:"):
    return f"{head}\n    def predict(self, x):\n        return {expression}\n"


GOOD, BAD = doubler("2 * x"), doubler("3 * x")
USES_K, USES_TABLE, USES_TWICE = doubler("K * x"), doubler("TABLE[x]"), doubler("twice(x)")
TWICE = "def twice(x):\n    return 2 * x\n"
THRICE = "def twice(x):\n    return 3 * x\n"
TRIAL = "print(Doubler().predict(3))\n"
SLOW = "sum(range(10**10))"
"""Far over the time limit, so a submission that has it passes only if it is not run."""


def table(names, rows):
    return pytest.mark.parametrize(names, rows.values(), ids=list(rows))


def said(result):
    return " ".join([result.message, *(case.message for case in result.cases)])


def notebook(*cells):
    def cell(source):
        lines = source.splitlines(keepends=True)
        return {"cell_type": "code", "metadata": {}, "outputs": [], "source": lines}

    found = [each if isinstance(each, dict) else cell(each) for each in cells]
    return json.dumps({"cells": found, "metadata": {}, "nbformat": 4}, indent=1).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()
