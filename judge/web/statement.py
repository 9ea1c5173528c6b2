"""Turn a problem's statement from Markdown into HTML, with its maths and its pictures."""

import base64
import html
import mimetypes
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from math_core import LatexError, LatexToMathML
from mdit_py_plugins.amsmath import amsmath_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin

MAX_PICTURE_MB = 4


def statement_html(text: str, folder: Path) -> str:
    """Return HTML in which the author's own HTML is text, and each picture is held whole."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable(["table", "strikethrough"])
    markdown.use(
        dollarmath_plugin,
        allow_space=False,
        allow_digits=False,
        allow_labels=False,
        double_inline=True,
        renderer=_formula,
    )
    markdown.use(amsmath_plugin, renderer=lambda latex: _formula(latex, {"display_mode": True}))
    tokens = markdown.parse(text)
    for block in tokens:
        for token in block.children or ():
            if token.type == "image":
                token.attrSet("src", _picture(folder, str(token.attrGet("src"))))
    return str(markdown.renderer.render(tokens, markdown.options, {}))


def _formula(latex: str, options: dict[str, Any]) -> str:
    try:
        return LatexToMathML().convert_with_local_state(latex, displaystyle=options["display_mode"])
    except LatexError:
        return f"<code>{html.escape(latex)}</code>"


def _picture(folder: Path, address: str) -> str:
    path, kind = (folder / unquote(address)).resolve(), mimetypes.guess_type(address)[0] or ""
    is_own = kind.startswith("image/") and path.is_relative_to(folder.resolve()) and path.is_file()
    if not is_own or path.stat().st_size > MAX_PICTURE_MB << 20:
        return address
    return f"data:{kind};base64,{base64.b64encode(path.read_bytes()).decode()}"
