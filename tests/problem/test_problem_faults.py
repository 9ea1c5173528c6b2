import pytest

CASE = "- name: a\n  steps:\n    - run: f()\n"
HEAD = "format: 1\nentry: f\ngroups: {main: 10}\n"


def step(*lines):
    return CASE + "".join(f"      {line}\n" for line in lines)


@pytest.mark.parametrize(
    ("cases", "line", "words"),
    [
        (step("equal: 1"), 4, 'unknown key "equal". Did you mean "equals"?'),
        (CASE + "  hiden: true\n", 4, 'Did you mean "hidden"?'),
        (CASE.replace("steps", "step"), 2, 'Did you mean "steps"?'),
        (step("equals: 1", "equals: 2"), 5, 'duplicate key "equals" (first on line 4)'),
        (CASE + CASE, 4, 'line 1 is also named "a"'),
        ("- name: a\n", 1, 'needs "steps"'),
        ("- name: a\n  steps: [f()]\n", 2, 'a step must be a mapping, such as "run:'),
        ("name: a\n", 1, "must be a list of cases"),
        ("# to do\n", 1, "is empty"),
        (CASE.replace("f()", "f(1"), 3, "not Python"),
        (CASE.replace("f()", "return 1"), 3, "not Python"),
        (CASE.replace("f()", "a = 1; b = 2"), 3, "one statement, not 2"),
        (CASE.replace("f()", "f(" * 300 + ")" * 300), 3, "not Python"),
        (CASE.replace("f()", "1+" * 6000 + "1"), 3, "over 10,000 characters"),
        (step("equals: 1").replace("f()", "a = f()"), 3, "no value to judge"),
        (step("equals:"), 4, '"equals" is empty'),
        (step("equals: [1 2 3]"), 4, "Separate numbers with commas"),
        (step("equals: 1", "recorded: 1"), 5, 'both "equals" and "recorded"'),
        (step("raises: ValueError", "equals: 1"), 5, 'both "raises" and "equals"'),
        (step("message: bad"), 4, 'no effect without "raises"'),
        (step("raises: ValueEror"), 4, 'Did you mean "ValueError"?'),
        (step("raises: ValueError('bad')"), 4, 'its text under "message"'),
        (step("dtype: int"), 4, 'Did you mean "integer"?'),
        (step("equals: 1", "tolerance: 0,1"), 5, "not a comma"),
        (step("equals: 1", "tolerance: '0.1'"), 5, "Remove the quotes"),
        (step("check: valid"), 4, 'checkers.py has no function "valid"'),
        (CASE + "  hidden: maybe\n", 4, "true or false"),
        (CASE + "  hint: {fr: non}\n", 4, "Use en and vi"),
        (CASE + "  data: {np: 1}\n", 4, "already in use"),
        (CASE + "  secret: {my-y: 1}\n", 4, "not a Python name"),
        (CASE + "\thint: x\n", 4, "not tabs"),
        (CASE.replace("name: ", "name:\u00a0"), 1, "no-break space"),
        (f"```yaml\n{CASE}```\n", 1, "Remove the lines of ```"),
        (step("equals: [1, 2", "dtype: float"), 4, "brackets"),
        (f"{CASE}---\n{CASE}", 5, "second document"),
        ((CASE + "  hint: cây\n").encode("cp1258"), 4, "Save it as UTF-8"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_faulty_case_gets_one_message_with_its_line(make_problem, faults, cases, line, words):
    (message,) = faults(make_problem(cases))
    assert message.startswith(f"main.yaml:{line}: ")
    assert words in message


@pytest.mark.parametrize(
    ("value", "line", "words"),
    [
        ("\n      - [1, 2]\n      - [3]", 5, "ragged: row 2 has shape (1,)"),
        ("[1, [2]]", 3, "ragged"),
        ("[1, nan]", 3, "write NaN as .nan"),
        ("[0. 1.5 -2.]", 3, "Separate numbers with commas"),
        (f"[{2**63}]", 3, "too large for int64"),
        ("!!python/tuple [1]", 3, "not supported"),
        ("*missing", 3, '"&missing"'),
        ("&self [*self]", 3, '"&self"'),
        ("[" * 5000 + "]" * 5000, 3, "nested more than 32 deep"),
    ],
    ids=lambda value: ascii(value)[-30:],
)
def test_a_faulty_value_gets_one_message_with_its_line(with_data, faults, value, line, words):
    (message,) = faults(with_data(value))
    assert message.startswith(f"main.yaml:{line}: ")
    assert words in message


@pytest.mark.parametrize(
    ("head", "line", "words"),
    [
        (HEAD + "limit: {}\n", 4, 'Did you mean "limits"?'),
        (HEAD + "limits: {time: 5}\n", 4, 'Did you mean "time_ms"?'),
        (HEAD + "limits: {time_ms: 1.5}\n", 4, "whole number"),
        (HEAD + "entry: g\n", 4, "duplicate key"),
        (HEAD.replace("format: 1", "format: 4"), 1, "upgrade"),
        (HEAD.replace("entry: f\n", ""), 1, 'needs "entry"'),
        (HEAD.replace("entry: f", "entry: []"), 2, "at least one"),
        (HEAD.replace("10", "-1"), 3, "from 0 to"),
        (HEAD.replace("main", "other"), 3, "Create other.yaml"),
        (HEAD.replace("main", "../main"), 3, "cannot be a group"),
    ],
)
def test_a_faulty_problem_yaml_gets_one_message_with_its_line(
    make_problem, write, faults, head, line, words
):
    folder = make_problem(CASE)
    write("problem/problem.yaml", head)
    (message,) = faults(folder)
    assert message.startswith(f"problem.yaml:{line}: ")
    assert words in message


@pytest.mark.parametrize(("levels", "copies"), [(12, 10), (100, 1)])
def test_aliases_cannot_blow_a_small_file_up(with_data, faults, levels, copies):
    rows = [f"\n    a{i + 1}: &a{i + 1} [{f'*a{i}, ' * copies}]" for i in range(levels)]
    (message,) = faults(with_data("&a0 [1]" + "".join(rows)))
    assert message.startswith("main.yaml:")
    assert "once aliases are expanded" in message


def test_a_huge_file_is_refused(make_problem, faults):
    (message,) = faults(make_problem(b"#" * 5 * 2**20))
    assert "main.yaml:1: is over 4 MB" in message


def test_all_faults_are_listed_at_once(make_problem, faults):
    cases = step("equal: 1") + "    - run: f(\n  data: {X: [[1], [2, 3]], y: {file: y.npy}}\n"
    folder = make_problem(cases, "titel: x\n", checkers="\ndef broken(:\n")
    places = [message.split(": ")[0] for message in faults(folder)]
    assert places == ["problem.yaml:4", "checkers.py:2", *(f"main.yaml:{n}" for n in (4, 5, 6, 6))]


def test_a_long_list_of_faults_is_cut(make_problem, faults):
    messages = faults(make_problem(step(*(f"key{n}: 1" for n in range(60)))))
    assert (len(messages), messages[-1]) == (51, "... and 10 more.")


def test_the_command_names_the_fault_and_exits_with_2(make_problem, write, cli):
    folder = make_problem(step("equal: 1"))
    done = cli("check", write("f.py", "def f(): pass"), "--problem", folder, "--json")
    assert (done.returncode, done.stdout) == (2, "")
    assert 'main.yaml:4: unknown key "equal"' in done.stderr


@pytest.mark.parametrize(
    ("rest", "words"),
    [
        ("    - {run: f(1, 2)}", "put quotes around text that holds a comma"),
        ("    - run: f()\n  equals: 1", "It belongs to a step"),
        ("    - run: f()\n      hint: Think.", "It belongs to the case"),
        ("    - run: f()\n    - equals: 1", 'remove its "-"'),
        ("    - run: f()\n      equals: np.zeros(3)", "is Python, which only a step runs"),
        ("    - run: f(X)\n  data:\n    X: np.eye(2)", "is Python, which only a step runs"),
        ("    - run: f()\n      equals: 1\n      tolerance:", '"tolerance" is empty'),
    ],
)
def test_a_newcomers_slip_is_told_its_own_cure(make_problem, faults, rest, words):
    assert words in faults(make_problem(f"- name: a\n  steps:\n{rest}\n"))[0]
