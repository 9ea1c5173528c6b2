"""Find the helper modules that a file imports from beside it."""

import re
from collections.abc import Callable
from pathlib import Path

from judge.loading.archives import file_member
from judge.loading.project import Project
from judge.loading.submission import MAX_CODE_FILES, SubmissionFiles, gather

# The text is not parsed here, outside the sandbox. A line that only looks like an import adds a
# file that nothing runs.
_IMPORT = re.compile(
    r"\bfrom[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]*\)|.*)"
    r"|(?:\bimport[ \t]|%run[ \t]|import_module\(|__import__\()(.*)"
)


def with_siblings(
    submission: SubmissionFiles, path: Path, is_private: Callable[[Path], bool]
) -> SubmissionFiles:
    """Add to a lone file the modules that it imports, and those that they import."""
    if list(submission.files) != [submission.name] or not path.is_file():
        return submission
    home = path.resolve().parent
    members = {path.resolve(): file_member(path.resolve(), submission.name)}
    waiting = [(home, Project(submission.files, []).text(submission.name))]
    while waiting and len(members) <= MAX_CODE_FILES:
        folder, text = waiting.pop()
        for file in _imported(text, {home, folder}):
            is_own = file.is_file() and file.resolve() == file and file.is_relative_to(home)
            if is_own and file not in members and not is_private(file):
                members[file] = member = file_member(file, file.relative_to(home).as_posix())
                files = gather(member.path, [member]).files
                waiting += ((file.parent, Project(files, []).text(name)) for name in files)
    if len(members) == 1:
        return submission
    return gather(submission.name, members.values())._replace(main=submission.name)


def _imported(text: str, folders: set[Path]) -> list[Path]:
    """Return the files that the text's imports could mean, there or not."""
    modules = {
        f"{package}.{name}" if package else name
        for package, taken, plain in _IMPORT.findall(text)
        for name in re.findall(r"[\w.]+|\*", re.sub(r"\bas[ \t]+\w+|#.*", "", taken or plain))
    }
    # Each folder that the file adds to sys.path is named in quotes.
    added = {name for line in re.findall(r"sys\.path\b.*", text) for name in _quoted_paths(line)}
    found = []
    for folder in sorted(
        {*folders, *(each / name for each in folders for name in sorted(added)[:20])}
    ):
        for module in sorted(modules):
            level = len(module) - len(module.lstrip("."))
            place = [folder, *folder.parents][max(level - 1, 0) :][:1]
            for part in re.findall(r"\w{1,200}", module) if place else ():
                found += [place[-1] / f"{part}.py", place[-1] / part / "__init__.py"]
                place.append(place[-1] / part)
                if not place[-1].is_dir():
                    break
    return found


def _quoted_paths(line: str) -> list[str]:
    return re.findall(r"""["']([\w./-]{1,200})["']""", line)
