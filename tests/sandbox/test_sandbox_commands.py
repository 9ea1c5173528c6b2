import json
import subprocess

import pytest

CROSSES = {"landlock": 0, "user": 1, "none": 8}


def test_doctor_tries_each_guard_and_names_the_level_that_check_uses(cli, exercise):
    problem, path = exercise("pass")
    level = json.loads(cli("check", path, "--problem", problem, "--json").stdout)["isolation"]
    done = cli("doctor")
    assert done.returncode == 0
    assert f'grades at isolation "{level}"' in done.stdout
    sections = {}
    for line in done.stdout.splitlines():
        if line.startswith(" "):
            sections[next(reversed(sections))].append(line)
        else:
            sections[line] = []
    for name in (level, "none"):
        assert sum("✗" in line for line in sections[name]) == CROSSES[name]
        assert sum("✓" in line for line in sections[name]) == 11 - CROSSES[name]


def test_a_level_that_cannot_be_had_is_exit_status_3(installation, exercise):
    problem, path = exercise("pass")
    done = subprocess.run(
        [
            installation.python,
            "-m",
            "judge",
            "check",
            path,
            f"--problem={problem}",
            "--isolation=user",
        ],
        env=installation.environment,
        cwd=path.parent,
        capture_output=True,
        text=True,
        **installation.account,
    )
    assert (done.returncode, done.stdout) == (3, "")
    assert done.stderr.strip() == 'Isolation "user" is not available: it needs root.'


@pytest.mark.parametrize(("mode", "warned"), [(0o755, True), (0o711, True), (0o700, False)])
def test_at_user_check_warns_of_answers_that_a_submission_can_read(cli, exercise, mode, warned):
    problem, path = exercise("pass")
    problem.chmod(mode)
    done = cli("check", path, "--problem", problem, "--isolation", "user", "--json")
    if "is not available" in done.stderr:
        pytest.skip(done.stderr)
    assert json.loads(done.stdout)["verdict"] == "AC"
    assert (f"can read {problem}" in done.stderr) == warned
