"""Builds instructors' notebooks, and edits a release as a student would."""

import copy
import json


def cell(kind, source, shown=None, **marks):
    built = {"cell_type": kind, "source": source, "metadata": {}}
    if marks:
        plain = {"grade": False, "solution": False, "locked": False, "schema_version": 3}
        built["metadata"]["nbgrader"] = plain | marks
    if kind == "code":
        outputs = [{"output_type": "stream", "name": "stdout", "text": shown}] if shown else []
        built |= {"outputs": outputs, "execution_count": None}
    return built


def code(source, shown=None, **marks):
    return cell("code", source, shown, **marks)


def notebook(*cells):
    kernel = {"name": "python3", "language": "python", "display_name": "Python 3"}
    whole = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4}
    return json.dumps(whole).encode()


def answer(name, source):
    return code(source, solution=True, grade_id=name)


def locked(name, source):
    return code(source, locked=True, grade_id=name)


def graded(name, points, source):
    return code(source, grade=True, locked=True, grade_id=name, points=points)


def hidden(source):
    return f"### BEGIN HIDDEN TESTS\n{source}\n### END HIDDEN TESTS"


def raw(text):
    return cell("raw", f"# {text}")


def question(config, solution, *tests):
    return [
        raw(f"BEGIN QUESTION\n{config}"),
        *(raw("BEGIN SOLUTION"), solution, raw("END SOLUTION")),
        *(raw("BEGIN TESTS"), *tests, raw("END TESTS")),
        raw("END QUESTION"),
    ]


def configured(config, source, shown=None):
    return code(f'""" # BEGIN TEST CONFIG\n{config}\n""" # END TEST CONFIG\n{source}', shown)


class Draft:
    """Holds a student's copy. A cell is named by its nbgrader id, or by a piece of its text."""

    def __init__(self, release):
        self._whole = json.loads(release)
        self.cells = self._whole["cells"]

    def __bytes__(self):
        cells = [each | {"id": f"cell-{n}"} for n, each in enumerate(self.cells)]
        return json.dumps(self._whole | {"cells": cells, "nbformat_minor": 5}).encode()

    def index(self, name):
        ids = [each["metadata"].get("nbgrader", {}).get("grade_id") for each in self.cells]
        if name in ids:
            return ids.index(name)
        return next(n for n, each in enumerate(self.cells) if name in "".join(each["source"]))

    def write(self, name, source):
        self.cells[self.index(name)]["source"] = source

    def add_below(self, name, source, **metadata):
        self.cells.insert(self.index(name) + 1, code(source) | {"metadata": metadata})

    def delete(self, name):
        return self.cells.pop(self.index(name))

    def move_above(self, name, other):
        moved = self.delete(name)
        self.cells.insert(self.index(other), moved)

    def copy_above(self, name, other):
        self.cells.insert(self.index(other), copy.deepcopy(self.cells[self.index(name)]))

    def make_text(self, name):
        each = self.cells[self.index(name)]
        each["cell_type"] = "markdown"
        del each["outputs"], each["execution_count"]
