import subprocess
import sys


def test_the_command_reference_is_the_one_that_the_code_gives(root, tmp_path):
    fresh = tmp_path / "commands.md"
    subprocess.run([sys.executable, root / "docs/write_commands.py", fresh], check=True)
    committed = (root / "docs/commands.md").read_text("utf-8")
    assert committed == fresh.read_text("utf-8"), 'Run "python docs/write_commands.py".'
