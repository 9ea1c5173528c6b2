"""Give the docs site the repository's layout, so that one link works there and on a code host.

MkDocs sees only docs/. This hook adds the pages outside it, and makes a page of each source file
and folder that is linked, which a browser would otherwise download or not find.
"""

import posixpath
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

ROOT = Path(__file__).resolve().parents[1]
PUBLISHED = ("*.md", "submissions/README.md", "docs/*.md", "docs/*.png")
SOURCE_SUFFIXES = {".conf", ".csv", ".po", ".py", ".service", ".toml", ".yaml", ".yml"}
RELATIVE_LINK = re.compile(r"(?<=\]\()[\w.][\w./-]*(?=\))")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    """Return the theme's files, the published ones, and a page for each linked source."""
    site = Files(file for file in files if file.src_dir != config.docs_dir)
    sources = set()
    for pattern in PUBLISHED:
        for path in sorted(ROOT.glob(pattern)):
            name = path.relative_to(ROOT).as_posix()
            site.append(File(name, str(ROOT), config.site_dir, config.use_directory_urls))
            if path.suffix == ".md":
                links = RELATIVE_LINK.findall(path.read_text("utf-8"))
                sources.update(_target(name, link) for link in links)
    for name in sorted(filter(_is_source, sources)):
        page = File.generated(
            config, f"{name}.md", content=_listing(name), inclusion=InclusionLevel.NOT_IN_NAV
        )
        site.append(page)
    return site


def on_page_markdown(markdown: str, page: Page, **_: object) -> str:
    """Point links to sources at their pages. A broken link stays, for MkDocs to report."""

    def redirect(link: re.Match[str]) -> str:
        if _is_source(_target(page.file.src_uri, link[0])):
            return link[0].rstrip("/") + ".md"
        return link[0]

    return RELATIVE_LINK.sub(redirect, markdown)


def _target(page: str, link: str) -> str:
    """Return the path, from the top of the repository, that a page's link leads to."""
    return posixpath.normpath(posixpath.join(posixpath.dirname(page), link))


def _is_source(name: str) -> bool:
    path = ROOT / name
    return path.is_dir() or (path.is_file() and path.suffix in SOURCE_SUFFIXES)


def _listing(name: str) -> str:
    """Return a page that shows a source file, or each one in a folder. Search leaves it out."""
    path = ROOT / name
    parts = ["---\nsearch: {exclude: true}\n---", f"# `{name}`"]
    if path.is_file():
        parts.append(_code_block(path))
    for file in sorted(path.rglob("*")):
        if file.suffix in SOURCE_SUFFIXES:
            parts += [f"## `{file.relative_to(path).as_posix()}`", _code_block(file)]
    return "\n\n".join(parts)


def _code_block(file: Path) -> str:
    return f"````{file.suffix[1:]}\n{file.read_text('utf-8').rstrip()}\n````"
