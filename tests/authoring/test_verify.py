import pytest

TWO = """\
- {name: one, steps: [{run: f(1), equals: 1}]}
- {name: minus one, steps: [{run: f(-1), equals: -1}]}
"""
CHECKED = "- {name: a, steps: [{run: 'f([0, 1])', recorded: [0, 1], check: c}]}"
SAME, ABSOLUTE = "def f(x): return x", "def f(x): return abs(x)"


def test_verify_shows_which_cases_catch_which_wrong_sample(judge, author):
    author(TWO, samples={"accepted/same": SAME, "wrong_answer/absolute": ABSOLUTE})
    done = judge("verify", "problem")
    assert done.status == 0
    assert done.out.splitlines()[:4] == [
        "✓ AC  accepted/same.py  scores 10",
        "✓ WA  wrong_answer/absolute.py  scores 5",
        "        main: minus one",
        "",
    ]


def test_every_case_that_the_reference_fails_is_listed_at_once(judge, author):
    author(
        TWO
        + "- {name: empty, steps: [{run: f(3), recorded: }]}\n"
        + "- {name: stale, steps: [{run: f(4), recorded: 5}]}\n",
        ABSOLUTE,
    )
    done = judge("verify", "problem")
    assert done.status == 1
    assert done.out.splitlines() == [
        'problem/main.yaml:2: the reference is WA in "minus one": f(-1) gave 1, expected -1',
        'problem/main.yaml:3: "recorded" is empty. Run "judge record".',
        'problem/main.yaml:4: "recorded" is stale: it is 5, but the reference gives 4. '
        'Run "judge record".',
        "problem: 3 faults.",
    ]


def test_a_stale_value_is_found_even_when_a_checker_accepts_it(judge, author):
    author(CHECKED, "def f(x): return x[::-1]", checkers="def c(value, context): return None")
    done = judge("verify", "problem")
    assert (done.status, "is stale" in done.out) == (1, True)


def test_each_sample_in_the_wrong_folder_is_a_fault(judge, author):
    samples = {
        "accepted/a": ABSOLUTE,
        "accepted/b": "def f(:",
        "wrong_answer/c": SAME,
        "wrong_answer/d": "def f(x): return 1 / 0",
        "wrong/e": ABSOLUTE,
    }
    author(TWO, samples=samples)
    done = judge("verify", "problem")
    assert (done.status, done.out.splitlines()[-1]) == (1, "problem: 5 faults.")
    for words in (
        "a.py: should be AC, but is WA",
        "b.py: should be AC, but is CE",
        "c.py: should be WA, but passes every case",
        "d.py: should be WA, but is RE",
        "samples/wrong: is not graded",
    ):
        assert words in done.out


@pytest.mark.parametrize(
    ("line", "limit"),
    [
        (
            "for end in [time.process_time() + 0.27]:\n    while time.process_time() < end: pass",
            "500 ms",
        ),
        ("held = b'x' * (130 << 20)", "256 MB"),
    ],
)
def test_an_accepted_sample_must_stay_under_half_of_each_limit(judge, author, line, limit):
    samples = {"accepted/heavy": f"import time\ndef f(x):\n  {line}\n  return x"}
    author(TWO.splitlines()[0], samples=samples, extra="limits: {time_ms: 500}")
    done = judge("verify", "problem")
    assert done.status == 1
    assert "accepted/heavy.py takes" in done.out
    assert f"over half of the {limit} limit" in done.out


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 'Never.'", "Never."),
        ("return 1 / 0", "checkers.py:1"),
        ("return None if [1, 1][value[0]] else 'No.'", "on the junk answer"),
    ],
)
def test_a_checker_must_accept_the_reference_and_survive_junk(judge, author, body, words):
    author(CHECKED, checkers=f"def c(value, context): {body}")
    done = judge("verify", "problem")
    assert done.status == 1
    assert words in done.out


def test_a_checker_that_accepts_nonsense_gets_a_note(judge, author):
    author(CHECKED, checkers="def c(value, context): return 'No.' if max(value) > 1 else None")
    done = judge("verify", "problem")
    assert (done.status, 'the checker "c" accepts [nan, nan]' in done.out) == (0, True)


def test_what_students_get_is_checked_for_leftovers(judge, author, write):
    author(TWO, "def f(x): return x", starter=SAME)
    write("problem/statement.en.md", "Scale a table.")
    out = judge("verify", "problem").out
    assert 'statement.en.md: never names "f"' in out


def test_a_starter_that_earns_full_marks_is_a_fault_though_it_fails_a_case(judge, author):
    worthless = "- {name: worth nothing, weight: 0, steps: [{run: f(-2), equals: -2}]}"
    folder = author(
        "- {name: one, steps: [{run: f(1), equals: 1}]}\n" + worthless, starter=ABSOLUTE
    )
    head = folder / "problem.yaml"
    head.write_text(head.read_text().replace("format: 1", "format: 2"))
    done = judge("verify", "problem")
    assert (done.status, "starter.py: earns full marks" in done.out) == (1, True)


def test_verify_asks_for_record_until_the_mistakes_are_stored(judge, author):
    third = "- {name: minus two, steps: [{run: f(-2), equals: -2}]}"
    author(TWO + third, samples={"wrong_answer/absolute": ABSOLUTE})
    assert 'Run "judge record"' in judge("verify", "problem").out
    judge("record", "problem")
    assert "Note" not in judge("verify", "problem").out


@pytest.mark.parametrize("verb", [["record"], ["verify"], ["audit"], ["generate", "--seed", "1"]])
def test_every_command_lists_all_of_a_problems_faults_at_once(judge, author, verb):
    folder = author(
        "- {name: a, steps: [{run: f(), equal: 1}]}\n- {name: b, steps: [{run: f(), check: c}]}",
        extra="limits: {time: 1}",
    )
    (folder / "reference.py").unlink()
    done = judge(*verb, "problem")
    assert done.status == 2
    assert [line.split(": ")[0] for line in done.err.splitlines()] == [
        "problem/problem.yaml:4",
        "problem/problem.yaml:5",
        "problem/main.yaml:1",
        "problem/main.yaml:2",
    ]
    assert "problem/reference.py, which is not there" in done.err


def test_a_file_of_cases_that_no_group_names_gets_a_note(judge, author, write):
    author(TWO)
    write("problem/more.yaml", TWO)
    assert 'more.yaml: is not graded. List "more" under "groups"' in judge("verify", "problem").out


def test_verify_can_list_every_case_that_catches_a_sample(judge, author):
    cases = "".join(f"- {{name: c{n}, steps: [{{run: f(-1), equals: -1}}]}}\n" for n in range(6))
    author(cases, samples={"wrong_answer/absolute": ABSOLUTE})
    assert "and 2 more" in judge("verify", "problem").out
    assert judge("verify", "problem", "--all").out.count("main: c") == 6
