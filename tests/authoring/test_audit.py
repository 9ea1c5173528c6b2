import json

import pytest

from judge.problem import load_problem

COUNT = "def f(x, t):\n    return sum(1 for v in x if v < t)\n"
CASES = """\
- name: a
  data: {x: [1, 2, 9], t: 5}
  steps:
    - run: f(x, t)
      equals: 2
"""
GENERATED = CASES + "  generator: g\n"
GENERATORS = "def g(rng): return {'x': rng.integers(0, 9, size=30), 't': int(rng.integers(9))}"
MARK = "- {variant: return sum(1 for v in x if v <= t), reason: No value is ever t.}"


@pytest.fixture
def audit(judge):
    def found():
        done = judge("audit", "problem", "--json", "--inputs", 5)
        return done.status, json.loads(done.out)

    return found


def test_a_survivor_is_printed_as_a_one_line_diff(judge, author):
    author(CASES, COUNT)
    done = judge("audit", "problem")
    assert done.status == 1
    assert done.out.splitlines()[:3] == [
        "problem/reference.py:2: this variant passes every case",
        "- return sum(1 for v in x if v < t)",
        "+ return sum(1 for v in x if v <= t)",
    ]
    assert "6 variants: 5 caught, 0 equivalent, 1 unexplained" in done.out


def test_comparisons_constants_operators_and_guards_are_varied(author, audit):
    source = """\
        def f(x: int = 7):
            "Text such as 1 + 1 is not code."
            if x < 0:
                raise ValueError(1 + 1)
            return max(x, 0) + 2.5
        def unused(): return 1 + 1
        """
    author("- {name: a, steps: [run: f(1) if False else 0]}", source)
    survivors = audit()[1]["survivors"]
    assert {each["line"] for each in survivors} == {1, 3, 5}
    assert {each["now"] for each in survivors} >= {
        "if x <= 0:",
        "if x < 1:",
        "if False:",
        "return max(x, 0) - 2.5",
        "return min(x, 0) + 2.5",
        "return max(x, 0) + 5.0",
    }


def test_the_printed_mark_explains_a_survivor_once_it_has_a_reason(judge, author, write):
    author(CASES, COUNT)
    mark = judge("audit", "problem").out.split("audit.yaml:\n")[1].split("\n\n")[0]
    write("problem/audit.yaml", mark)
    done = judge("audit", "problem")
    assert (done.status, 'audit.yaml:2: "reason" is empty' in done.err) == (2, True)
    write("problem/audit.yaml", mark + " No value is ever t.")
    done = judge("audit", "problem")
    assert (done.status, "1 equivalent, 0 unexplained" in done.out) == (0, True)


def test_a_mark_for_one_dropped_guard_does_not_excuse_another(judge, author, write, audit):
    source = (
        "def f(x):\n  if x is None:\n    return x\n  if callable(x):\n    return x()\n  return x"
    )
    author("- {name: a, steps: [{run: f(5), equals: 5}]}", source)

    def unexplained():
        return [
            s["was"] for s in audit()[1]["survivors"] if s["now"] == "if False:" and not s["reason"]
        ]

    write("problem/audit.yaml", "- {variant: 'if False:', reason: Either way it is x.}")
    assert unexplained() == ["if x is None:", "if callable(x):"]
    mark = judge("audit", "problem").out.split("audit.yaml:\n")[1].split("\n\n")[0]
    write("problem/audit.yaml", mark + " Either way it is x.")
    assert unexplained() == ["if callable(x):"]


def test_a_mark_that_a_generated_input_disproves_does_not_count(judge, author, write):
    author(GENERATED, COUNT, generators=GENERATORS)
    write("problem/audit.yaml", MARK)
    done = judge("audit", "problem", "--inputs", 5)
    assert (done.status, "marked as equivalent, but this case catches it" in done.out) == (1, True)


def test_a_mark_that_is_no_longer_needed_gets_a_note(judge, author, write):
    author(CASES.replace("t: 5", "t: 9"), COUNT)
    write("problem/audit.yaml", MARK)
    done = judge("audit", "problem")
    assert (done.status, "no variant that passes reads" in done.out) == (0, True)


@pytest.mark.parametrize(
    "values",
    [
        "rng.integers(0, 9, size=30)",
        "rng.integers(0, 9, size=200).astype('float32')",
        "rng.integers(0, 9, size=30).tolist()",
    ],
)
def test_a_survivor_gets_a_shrunk_case_that_works_when_pasted(judge, author, write, values):
    folder = author(GENERATED, COUNT, generators=f"def g(rng): return {{'x': {values}}}")
    printed = judge("audit", "problem", "--inputs", 5).out
    write("problem/main.yaml", GENERATED + printed.split("catches it:\n")[1].split("\n\n")[0])
    assert list(load_problem(folder).cases[1].data["x"]) == [5]
    assert judge("verify", "problem").status == judge("audit", "problem", "--inputs", 5).status == 0


def test_a_wrong_sample_that_passes_gets_a_case_that_catches_it(judge, author, write, audit):
    wrong = {"wrong_answer/distinct": COUNT.replace("in x", "in set(x)")}
    folder = author(GENERATED, COUNT, wrong, generators=GENERATORS)
    status, found = audit()
    (finding,) = found["uncaught"]
    assert (status, finding["sample"]) == (1, "problem/samples/wrong_answer/distinct.py")
    write("problem/main.yaml", GENERATED + finding["case"])
    first, second = load_problem(folder).cases[1].data["x"]
    assert first == second
    assert judge("verify", "problem").status == 0


def test_an_input_that_rejects_an_accepted_sample_is_reported_as_unfair(judge, author, audit):
    cases = "- {name: a, data: {x: [1, 9]}, generator: g, steps: [{run: f(x), equals: 1}]}"
    last = {"accepted/last": "def f(x): return max(range(len(x)), key=lambda i: (x[i], i))"}
    generators = "def g(rng): return {'x': rng.integers(0, 3, size=30)}"
    folder = author(cases, "def f(x): return x.argmax()", last, generators=generators)
    assert "accepted/last.py: unfair" in judge("audit", "problem", "--inputs", 5).out
    status, found = audit()
    (folder / "main.yaml").write_text(found["unfair"][0]["case"])
    first, second = load_problem(folder).cases[0].data["x"]
    assert (status, first) == (1, second)


def test_the_same_seed_gives_the_same_findings_and_no_file_changes(author, audit, snapshot):
    author(GENERATED, COUNT, generators=GENERATORS)
    before = snapshot()
    assert audit() == audit()
    assert snapshot() == before


def test_a_variant_that_never_ends_counts_as_caught(author, audit):
    source = "def f(x):\n    while x % 2:\n        x += 1\n    return x"
    author("- {name: a, steps: [{run: f(1), equals: 2}]}", source, extra="limits: {time_ms: 60}")
    status, found = audit()
    assert (status, found["survivors"], found["variants"] > 3) == (0, [], True)


def test_audit_stops_when_the_reference_itself_fails(judge, author):
    author(CASES, "def f(x, t): return 0")
    done = judge("audit", "problem")
    assert (done.status, "the reference is WA" in done.err) == (1, True)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("return 1 / 0", "generators.py:1"),
        ("return [1]", "dict"),
        ("return {'X': [1]}", 'Did you mean "x"?'),
        ("return {'x': None}", "the reference is RE"),
    ],
)
def test_a_faulty_generator_is_named(judge, author, body, words):
    author(GENERATED, COUNT, generators=f"def g(rng): {body}")
    done = judge("audit", "problem", "--inputs", 1)
    assert done.status == 2
    assert words in done.err


def test_audit_shows_what_the_starter_and_a_constant_answer_earn(judge, author):
    cases = "".join(
        f"- {{name: c{x}, steps: [{{run: f({x}), equals: {abs(x)}}}]}}\n"
        for x in (1, 7, -7, -2, -3)
    )
    author(cases, "def f(x): return abs(x)", starter="def f(x): return 1")
    done = judge("audit", "problem")
    assert done.status == 0
    assert done.out.splitlines()[:3] == [
        "The untouched starter earns 2 of 10 points.",
        "A constant answer earns 4 of 10 points.",
        "    f gives 7",
    ]


@pytest.mark.parametrize(
    ("reference", "steps", "answers"),
    [
        (
            "class f:\n def fit(self): return self\n def guess(self, Q): return Q.max(axis=1)",
            [
                f"steps: [{{run: 'f().fit().guess(np.array({Q}))', equals: {y}, dtype: integer}}]"
                for Q, y in [([[5]], [5]), ([[5], [5]], [5, 5]), ([[1]], [1])]
            ],
            {"f": "5 for each row"},
        ),
        (
            "class f:\n def __init__(self, x): self.size = x",
            [f"steps: [{{run: m = f({x})}}, {{run: m.size, equals: {x}}}]" for x in (1, 5, 5)],
            {"f": "5"},
        ),
        (
            "def f(x): return dict(a=x)",
            [f"steps: [{{run: 'f([{x}])', equals: {{a: [{x}]}}}}]" for x in (1, 5.5, 5.5)],
            {"f": "{'a': array([5.5])}"},
        ),
        (
            "def f(): pass\nif __name__ == '__main__': print(input())",
            [f"stdin: {word}, stdout: {word}" for word in "abb"],
            {"f": "0", "__main__": "'b'"},
        ),
    ],
    ids=["method", "attribute", "dict", "script"],
)
def test_a_constant_answer_fits_any_kind_of_entry(author, audit, reference, steps, answers):
    folder = author("".join(f"- {{name: c{n}, {x}}}\n" for n, x in enumerate(steps)), reference)
    head = folder / "problem.yaml"
    head.write_text(head.read_text().replace("format: 1", "format: 2"))
    assert audit()[1]["baselines"] == {
        "max_score": 10,
        "starter": None,
        "constant": 6.6667,
        "constant_answers": answers,
    }


def test_a_variables_expected_value_is_not_taken_for_a_constant_answer(author, audit):
    author("- {name: a, steps: [{run: f, equals: 7}]}", "f = 7")
    assert audit()[1]["baselines"]["constant"] == 0
