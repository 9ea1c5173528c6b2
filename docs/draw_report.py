"""Draw report.png: what `judge check` prints on a terminal for a tree with two faults.

Needs playwright and the system's Chromium. Run `python docs/draw_report.py`.
"""

import contextlib
import io
import os
import pty
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from judge.authoring.samples import sample_sources
from judge.problem import load_problem

DOCS = Path(__file__).resolve().parent
SAMPLE = sample_sources(load_problem("decision-tree"))["wrong_answer/first_seen_label"]
COLUMNS = 96
PAGE = """<meta charset="utf-8"><style>{stylesheet} body {{ background: {background} }}</style>
<pre style="display: inline-block; padding: 20px 24px; color: {foreground};
background: {background}; font: 15px/20px 'DejaVu Sans Mono', monospace">{code}</pre>"""


def on_a_terminal(folder: str, *arguments: str) -> str:
    ours, theirs = pty.openpty()
    settings = {"TERM": "xterm", "COLUMNS": str(COLUMNS), "LANGUAGE": "en", "NO_COLOR": ""}
    command = [sys.executable, "-m", "judge", *arguments]
    shown = b""
    with subprocess.Popen(command, cwd=folder, stdout=theirs, env=os.environ | settings):
        os.close(theirs)
        # Linux ends a terminal's output with an error.
        with open(ours, "rb", buffering=0) as screen, contextlib.suppress(OSError):
            while chunk := screen.read(4096):
                shown += chunk
    return shown.decode().replace("\r\n", "\n").rstrip()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "my_tree.py").write_bytes(SAMPLE.replace(b"        return self\n", b""))
        report = on_a_terminal(folder, "check", "my_tree.py")
    console = Console(record=True, width=COLUMNS, file=io.StringIO())
    console.print(Text("$ judge check my_tree.py"), Text.from_ansi(report), sep="\n")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(device_scale_factor=1.25)
        page.set_content(console.export_html(theme=MONOKAI, code_format=PAGE))
        page.locator("pre").screenshot(path=DOCS / "report.png")


if __name__ == "__main__":
    main()
