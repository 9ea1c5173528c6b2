"""Look over a problem's files for what is not graded, left over, or gives the answer away."""

from collections.abc import Iterator

from judge.authoring.edits import EDIT_SUFFIXES
from judge.authoring.samples import FOLDERS
from judge.authoring.scores import earns_full_marks
from judge.authoring.workspace import Workspace
from judge.loading.archives import is_litter
from judge.loading.submission import read_submission
from judge.problem import Problem
from judge.problem.faults import place
from judge.problem.model import EQUIVALENTS_FILE


def stray_sample_faults(problem: Problem) -> Iterator[str]:
    """Yield a fault for each sample that is in no verdict's folder."""
    if not problem.samples or not problem.samples.is_dir():
        return
    for path in sorted(problem.samples.iterdir()):
        is_sample = path.is_dir() or path.suffix in (".py", ".ipynb", ".zip", *EDIT_SUFFIXES)
        if is_sample and path.name not in FOLDERS and not is_litter(path.name):
            yield f"{place(path)}: is not graded. Samples go in one of: {', '.join(FOLDERS)}."


def starter_faults(workspace: Workspace) -> Iterator[str]:
    """Yield a fault for each starter that earns full marks."""
    for starter in workspace.starters():
        if earns_full_marks(workspace.problem, workspace.grade(read_submission(starter))):
            cure = "Take the solution out, or give points to a case that it fails."
            yield f"{place(starter)}: earns full marks, and students get it. {cure}"


def unlisted_group_notes(problem: Problem) -> Iterator[str]:
    """Yield a note for each YAML file that no group names."""
    for file in sorted(problem.folder.glob("*.y*ml")):
        is_known = file.name == EQUIVALENTS_FILE or file.stem in ("problem", *problem.groups)
        if not is_known and not is_litter(file.name):
            yield f'{place(file)}: is not graded. List "{file.stem}" under "groups", or delete it.'


def handout_notes(problem: Problem) -> Iterator[str]:
    """Yield a note for each statement or starter that seems left over from a copied problem."""
    # A `starter` such as a notebook may set the questions itself.
    if problem.starter:
        return
    for name in ("statement.en.md", "statement.vi.md", "starter.py"):
        file = problem.folder / name
        if file.is_file():
            text = file.read_text("utf-8", "replace")
            if absent := [entry for entry in problem.entries if entry not in text]:
                yield f'{place(file)}: never names "{absent[0]}". Rewrite it or delete it.'
