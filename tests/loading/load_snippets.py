"""Load every snippet in this one process, and print the answers as JSON."""

import json
import os
import sys
import tempfile

from notebook_snippets import BY_NAME, FAILING, WHOLE
from sample_submissions import notebook

from judge.loading.prepare import statements_of
from judge.loading.program import LoadPlan, Need, Request, unpack_code
from judge.running.case_process import plan_to_run
from judge.sandbox.inside import imports, scratch
from judge.sandbox.inside.cases.shared_state import own_settings
from judge.sandbox.inside.loading.loader import Loader, Observer


def answer_of(cells, way, entries=("answer",)):
    files = {"work.ipynb": notebook(*cells)}
    program, _ = statements_of(Request(files, list(entries), runs_all=way != "by name"))
    if way == "by name":
        unneeded = {n for n, each in enumerate(program.statements) if each.need < Need.MAKES}
        plan = LoadPlan(program.entry_locations, frozenset(unneeded), False)
    else:
        plan = plan_to_run(program, program.top)._replace(as_jupyter=way == "as Jupyter")
    folder = tempfile.mkdtemp(dir=sys.argv[1])
    os.mkdir(os.path.join(folder, scratch.WORKING))
    scratch._entered.clear()
    scratch.enter(os.path.realpath(folder))
    loader = Loader(unpack_code(program.code), plan, Observer(), lambda library: None)
    with own_settings(), loader.importer.installed():
        return repr(loader.entries().get("answer", "not set"))


if __name__ == "__main__":
    imports.in_force.append(imports.Allowed({"numpy"}))
    everything = BY_NAME | WHOLE | FAILING
    found = {
        "by name": {name: answer_of(cells, "by name") for name, cells in BY_NAME.items()},
        "from the top": {name: answer_of(x, "top") for name, x in (BY_NAME | WHOLE).items()},
        # With several entries, a broken cell is read statement by statement.
        "as Jupyter": {
            name: answer_of(cells, "as Jupyter", ["answer", "a"])
            for name, cells in everything.items()
        },
    }
    with open(os.path.join(sys.argv[1], "answers.json"), "w", encoding="utf-8") as file:
        json.dump(found, file)
