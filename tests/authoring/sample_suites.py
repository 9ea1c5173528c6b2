"""Test suites to import, each with its reference and with submissions that are right or wrong."""

import textwrap
from typing import NamedTuple


class Sample(NamedTuple):
    files: dict[str, str]
    tests: str
    reference: str
    submissions: dict[str, list[tuple[str, str]]]
    """Each is the reference with these replacements."""
    solution: str = ""
    """Where the suite's own tool needs the submission, if not in the reference's place."""

    def submission(self, name):
        source = textwrap.dedent(self.files[self.reference])
        for old, new in self.submissions.get(name, ()):
            assert old in source
            source = source.replace(old, new)
        return source


STATS = '''
    """Summaries of a list."""

    import math

    CALLS = []


    def _total(values):
        return math.fsum(values)


    def mean(values):
        """Return the mean."""
        CALLS.append("mean")
        if not values:
            raise ValueError("no values")
        return _total(values) / len(values)


    def spread(values, power=2):
        centre = mean(values)
        return mean([abs(x - centre) ** power for x in values])


    def report(values):
        print(f"mean {mean(values):.1f}")


    def save(values, path):
        with open(path, "w") as file:
            file.write(str(mean(values)))


    class Running:
        SMALLEST = 0

        def __init__(self):
            self.seen = []

        def add(self, value):
            self.seen.append(value)
            return self._middle()

        def _middle(self):
            return mean(self.seen)
'''

_MISTAKES = {
    "right": [],
    "off by one": [("/ len(values)", "/ (len(values) + 1)")],
    "unchecked": [('raise ValueError("no values")', "return 0.0")],
    "other message": [("no values", "empty")],
    "partly written": [("    centre = mean(values)", "    raise NotImplementedError")],
    "forgetful": [("self.seen.append(value)", "self.seen = [value]")],
    "exits": [('print(f"mean {mean(values):.1f}")', "raise SystemExit(0)")],
}

PYTEST = Sample(
    files={
        "stats.py": STATS,
        "pytest.ini": """
            [pytest]
            xfail_strict = true
            filterwarnings = error::RuntimeWarning
        """,
        "tests/data/heights.txt": "150 170 190",
        "tests/data/pair-1.txt": "1 3",
        "tests/data/unused.txt": "nobody reads this",
        "tests/reading.py": """
            from pathlib import Path

            def numbers(name):
                text = (Path(__file__).parent / "data" / f"{name}.txt").read_text()
                return [float(word) for word in text.split()]
        """,
        "tests/conftest.py": """
            import pytest

            import stats
            from reading import numbers

            @pytest.fixture(scope="session")
            def heights():
                return numbers("heights")

            @pytest.fixture(scope="module")
            def running():
                yield (made := stats.Running())
                assert len(made.seen) == 2

            @pytest.fixture(params=[1, 2])
            def power(request):
                return request.param
        """,
        "tests/test_mean.py": """
            import inspect
            from unittest import mock

            import pytest

            import stats
            from reading import numbers

            def test_heights(heights):
                assert stats.mean(heights) == pytest.approx(170)

            @pytest.mark.parametrize(
                "values, wanted", [([0], 0), (numbers("pair-" + "1"), 2)], ids=["zero", "a::b [c]"]
            )
            def test_small(values, wanted):
                assert stats.mean(values) == wanted

            def test_empty():
                with pytest.raises(ValueError, match="no values"):
                    stats.mean([])

            def test_report(capsys):
                stats.report([1, 2])
                assert capsys.readouterr().out == "mean 1.5\\n"

            def test_report_by_descriptor(capfd):
                stats.report([0, 0])
                assert capfd.readouterr().out == "mean 0.0\\n"

            def test_save(tmp_path):
                stats.save([2, 4], tmp_path / "out.txt")
                assert (tmp_path / "out.txt").read_text() == "3.0"

            def test_spread_uses_mean(monkeypatch):
                monkeypatch.setattr(stats, "mean", lambda values: 7)
                assert stats.spread([1]) == 7

            @mock.patch("stats.mean", return_value=4)
            def test_report_uses_mean(mean, capsys):
                stats.report([1])
                assert capsys.readouterr().out == "mean 4.0\\n"

            def test_no_library():
                assert "numpy" not in open(stats.__file__).read()
                assert "raise" in inspect.getsource(stats.mean)

            def test_only_if_it_checks():
                if "raise" not in inspect.getsource(stats.mean):
                    pytest.skip("it does not check")

            @pytest.mark.skip(reason="next year")
            def test_median():
                assert stats.median([1]) == 1

            @pytest.mark.xfail(raises=ValueError)
            def test_nothing():
                stats.mean([])
        """,
        "tests/test_running.py": """
            import pytest

            from stats import CALLS, spread

            def test_first(running):
                assert running.add(2) == 2 > running.SMALLEST

            def test_second(running):
                assert running.add(4) == 3

            class TestSpread:
                @pytest.fixture(scope="class", autouse=True)
                @staticmethod
                def afresh():
                    CALLS.clear()

                def test_power(self, power):
                    assert spread([1, 5], power) == 2**power

                def test_calls_so_far(self):
                    assert len(CALLS) == 4
        """,
    },
    tests="tests",
    reference="stats.py",
    submissions=_MISTAKES,
)

UNITTEST = Sample(
    files={
        "course/__init__.py": "from .stats import Running, mean",
        "course/adding.py": """
            class Empty(ValueError):
                pass
        """,
        "course/stats.py": STATS.replace(
            "import math", "import math\n    from .adding import Empty"
        )
        + "    ValueError = Empty\n",
        "checks.py": """
            import io
            import unittest
            from unittest.mock import patch

            from course import Running, mean, stats
            from course.adding import Empty

            class Shared:
                def test_alone(self):
                    self.assertEqual(mean([self.value]), self.value)

            class Small(Shared, unittest.TestCase):
                value = 0

                def setUp(self):
                    self.values = [1, 5]

                def test_spreads(self):
                    for power, wanted in [(0, 1), (1, 2), (2, 4)]:
                        with self.subTest(power=power):
                            self.assertAlmostEqual(stats.spread(self.values, power), wanted)

                def test_empty(self):
                    self.assertRaisesRegex(Empty, "no values", mean, [])

                @patch("sys.stdout", new_callable=io.StringIO)
                def test_report(self, out):
                    stats.report(self.values)
                    self.assertEqual(out.getvalue(), "mean 3.0\\n")

            class Large(Shared, unittest.TestCase):
                value = 100

                @classmethod
                def setUpClass(cls):
                    cls.running = Running()

                def test_a(self):
                    self.assertEqual(self.running.add(2), 2)

                def test_b(self):
                    self.assertEqual(self.running.add(4), 3)

            if __name__ == "__main__":
                unittest.main()
        """,
    },
    tests="checks.py",
    reference="course/stats.py",
    submissions=_MISTAKES,
)

GRADESCOPE = Sample(
    files={
        "solution/stats.py": STATS,
        "stats.py": "# What last year's students began from.",
        "tests/__init__.py": "",
        "tests/sealed.txt": "7001 7003",
        "tests/tools.py": "ONE = 1\ndef offset(): return 7002",
        "tests/test_hidden.py": """
            import unittest

            from gradescope_utils.autograder_utils.decorators import visibility, weight

            from stats import spread

            class TestLater(unittest.TestCase):
                @visibility("after_published")
                @weight(1.5)
                def test_spread(self):
                    self.assertEqual(spread([7004, 7006]), 1)
        """,
        "tests/test_stats.py": """
            import unittest
            from pathlib import Path

            from gradescope_utils.autograder_utils.decorators import (
                hide_errors, leaderboard, number, partial_credit, tags, visibility, weight
            )

            from stats import Running, mean, spread
            from tests.tools import ONE, offset

            SEALED = 7005
            running = Running()

            def sealed_values():
                return [int(x) for x in Path(__file__).with_name("sealed.txt").read_text().split()]

            class TestZ(unittest.TestCase):
                def setUp(self):
                    self.unseen = 7009

                @weight(2)
                @visibility("hidden")
                def test_last(self):
                    self.assertEqual(running.add(8), 4)

            class TestA(unittest.TestCase):
                @weight(1)
                @number("1.1")
                @tags("basics")
                def test_1(self):
                    self.assertEqual(running.add(2), 2)

                # The sealed answer is 7002.
                @weight(3)
                @visibility("hidden")
                def test_2(self):
                    self.assertEqual(running.add(2), 2)
                    self.assertEqual(mean(sealed_values()), offset())
                    self.assertEqual(mean([SEALED]), SEALED)

                @weight(2)
                @hide_errors("Think about empty lists.")
                def test_empty(self):
                    self.assertRaisesRegex(ValueError, "no values", mean, [])

                @partial_credit(4)
                def test_parts(self, set_score=None):
                    set_score(1)
                    self.assertEqual(spread([0, 0]), 0)
                    set_score(4 if mean([1, 3]) == 2 else 2.5)

                @partial_credit(3)
                @visibility("after_due_date")
                def test_hidden_parts(self, set_score=None):
                    set_score(sum(mean([x]) == x for x in (0, 7007, 7008)))

                @weight(2)
                def test_subtests(self):
                    for value in (0, 1):
                        with self.subTest(value):
                            self.assertEqual(mean([value]), value)

                def test_unweighted(self):
                    self.assertEqual(mean([1]), ONE)

                @weight(5)
                @leaderboard("accuracy")
                def test_board(self, set_leaderboard_value=None):
                    set_leaderboard_value(mean([0]))

                @weight(6)
                @unittest.skip("next year")
                def test_skipped(self):
                    pass

            def test_that_unittest_passes_over(value):
                pass
        """,
    },
    tests="tests",
    reference="solution/stats.py",
    submissions=_MISTAKES,
    solution="stats.py",
)
