"""Pack a problem as a Gradescope autograder, which carries the judge that wrote it."""

import sys
from importlib import metadata
from pathlib import Path

from judge.errors import JudgeError, UsageError
from judge.language import LANGUAGES, catalogue
from judge.loading.archives import folder_members
from judge.problem import Problem
from judge.problem.bundle import zipped
from judge.problem.export import grading_files
from judge.problem.modules import imported_names

_PACKAGE = Path(__file__).resolve().parents[2]
_SCRIPTS = Path(__file__).with_name("gradescope_files")
_DEFAULT_CONTAINER_MB = 768
_JUDGE_MB = 200


def for_gradescope(problem: Problem, lang: str) -> tuple[bytes, list[str]]:
    """Return the zip, and warnings for its author."""
    files = {f"problem/{name}": data for name, data in grading_files(problem).items()}
    for member in folder_members(_PACKAGE):
        if not member.path.startswith("bundled/"):
            files[f"judge/{member.path}"] = (_PACKAGE / member.path).read_bytes()
    # The image has nothing to compile the translations with, and a checkout may not have yet.
    for name, content in map(catalogue.compiled, LANGUAGES[1:]):
        files[f"judge/language/{name}"] = content
    for name in ("setup.sh", "run_autograder", "grade.py"):
        # As text, because a checkout on Windows has line ends that Bash cannot read.
        script = (_SCRIPTS / name).read_text(encoding="utf-8")
        files[name] = script.replace("@LANG@", lang).encode()
    files["requirements.txt"] = "".join(f"{need}\n" for need in _requirements(problem)).encode()

    warnings = []
    needed = problem.memory_mb + _JUDGE_MB
    if needed > _DEFAULT_CONTAINER_MB:
        warnings.append(
            f"Warning: give the autograder at least {needed} MB in Gradescope's settings. "
            f"The default is {_DEFAULT_CONTAINER_MB} MB."
        )
    return zipped(files), warnings


def _requirements(problem: Problem) -> list[str]:
    """List the packages to install, unpinned: the image's Python may be too old for ours."""
    try:
        own = metadata.requires("scratch-judge") or []
    except metadata.PackageNotFoundError:
        raise JudgeError("The judge must be installed with pip before it can be packed.") from None
    needs = [need for need in own if "extra" not in need.partition(";")[2]]
    own_modules = problem.checker_modules
    modules = {name for module in own_modules.values() for name, _ in imported_names(module)}
    modules = modules - own_modules.keys() | {name.partition(".")[0] for name in problem.imports}
    modules -= {"judge", "numpy", *sys.stdlib_module_names}
    if not modules:
        return list(dict.fromkeys(needs))
    providers = metadata.packages_distributions()
    for module in sorted(modules):
        if module not in providers:
            raise UsageError(
                f'The problem needs "{module}", which is not installed here. Install it, so that '
                "the autograder can name its package."
            )
        needs += providers[module]
    return list(dict.fromkeys(needs))
