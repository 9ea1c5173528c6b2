"""Give an imported problem's groups names that can be those of files."""

import re


def group_name(wanted: str, fallback: str, taken: set[str]) -> str:
    """Return a free name that is close to the wanted one, and add it to `taken`.

    `taken` is in lower case, since some file systems ignore case.
    """
    stem = re.sub(r"[^\w.-]+", "-", wanted)[:60].strip(".-") or fallback
    name, number = stem, 1
    # A group's file must not be problem.yaml or audit.yaml.
    while name.lower() in taken or name.lower() in ("problem", "audit"):
        number += 1
        name = f"{stem}-{number}"
    taken.add(name.lower())
    return name
