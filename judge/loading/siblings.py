"""Find the helper modules that a file imports from beside it."""

import re
from collections.abc import Callable
from pathlib import Path

from judge.loading.archives import file_member
from judge.loading.cells import text_of
from judge.loading.submission import MAX_CODE_FILES, SubmissionFiles, gather

# The text is not parsed here, outside the sandbox. A line that only looks like an import adds a
# file that nothing runs.
_IMPORT = re.compile(
    r"\bfrom[ \t]+([\w.]+)[ \t]+import[ \t]*(\([^()]*\)|.*)"
    r"|(?:\bimport[ \t]|%run[ \t]|import_module\(|__import__\()(.*)"
)
_QUOTED_PATH = re.compile(r"""["']([\w./-]{1,200})["']""")
_MOST_ADDED_FOLDERS = 20


def with_siblings(
    submission: SubmissionFiles, path: Path, is_private: Callable[[Path], bool]
) -> SubmissionFiles:
    """Add to a lone file the modules that it imports, and those that they import."""
    if list(submission.files) != [submission.name] or not path.is_file():
        return submission
    home = path.resolve().parent
    members = {path.resolve(): file_member(path.resolve(), submission.name)}
    waiting = [(home, text_of(submission.name, submission.files[submission.name]))]
    while waiting and len(members) <= MAX_CODE_FILES:
        folder, text = waiting.pop()
        for file in _imported(text, {home, folder}):
            # A link, or a path that leads out of the folder, could reach someone else's file.
            is_own = file.is_file() and file.resolve() == file and file.is_relative_to(home)
            if is_own and file not in members and not is_private(file):
                member = file_member(file, file.relative_to(home).as_posix())
                members[file] = member
                files = gather(member.path, [member]).files
                waiting += ((file.parent, text_of(*each)) for each in files.items())
    if len(members) == 1:
        return submission
    return gather(submission.name, members.values())._replace(main=submission.name)


def _imported(text: str, folders: set[Path]) -> list[Path]:
    """Return the files that the text's imports could mean, there or not."""
    added = _added_to_path(text)
    searched = folders | {folder / name for folder in folders for name in added}
    modules = _modules_in(text)
    found = []
    for folder in sorted(searched):
        for module in modules:
            found += _files_of(module, folder)
    return found


def _modules_in(text: str) -> list[str]:
    """Return each dotted name that the text may import."""
    modules = set()
    for package, taken, plain in _IMPORT.findall(text):
        names = re.sub(r"\bas[ \t]+\w+|#.*", "", taken or plain)
        for name in re.findall(r"[\w.]+|\*", names):
            modules.add(f"{package}.{name}" if package else name)
    return sorted(modules)


def _added_to_path(text: str) -> list[str]:
    """Return the folders that the text may add to `sys.path`, each of which is named in quotes."""
    names = set()
    for line in re.findall(r"sys\.path\b.*", text):
        names.update(_QUOTED_PATH.findall(line))
    return sorted(names)[:_MOST_ADDED_FOLDERS]


def _files_of(module: str, folder: Path) -> list[Path]:
    """Return the files that importing the module from this folder could run."""
    dots = len(module) - len(module.lstrip("."))
    # In a relative import, each dot after the first goes one folder up.
    steps_up = max(dots - 1, 0)
    if steps_up > len(folder.parents):
        return []
    package = [folder, *folder.parents][steps_up]
    files = []
    for part in re.findall(r"\w{1,200}", module):
        files += [package / f"{part}.py", package / part / "__init__.py"]
        package = package / part
        if not package.is_dir():
            break
    return files
