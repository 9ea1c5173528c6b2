"""Turn what `run_test` gives into a mark, and into words for the student."""

_WORDS = {
    "failed": ("The test failed.", "Bài kiểm thử không đạt."),
    "scored": (
        "The test gave {share:.0%} of its points.",
        "Bài kiểm thử cho {share:.0%} số điểm của nó.",
    ),
    "skipped": (
        "The test was skipped, or failed as expected, so it earns nothing.",
        "Bài kiểm thử bị bỏ qua, hoặc không đạt như dự kiến, nên không có điểm.",
    ),
    "slow": (
        "The test took more than the seconds that it is allowed:",
        "Bài kiểm thử chạy quá số giây cho phép:",
    ),
    "absent": (
        "With your code, the suite does not have this test.",
        "Với mã của bạn, bộ kiểm thử không có bài kiểm thử này.",
    ),
}


def passed(value: object, context: object) -> tuple[float, dict[str, str]] | None:
    """Return None for a test that passed, or else its share of the points and the reason."""
    match value:
        case {"outcome": "passed"}:
            return None
        case {"outcome": str(outcome), "share": float(share), "report": str(report)}:
            if outcome in _WORDS and 0 <= share < 1:
                return share, _worded(outcome, share, report)
    return 0.0, _worded("failed", 0.0, "")


def _worded(outcome: str, share: float, report: str) -> dict[str, str]:
    en, vi = (f"{words.format(share=share)}\n{report}".strip() for words in _WORDS[outcome])
    return {"en": en, "vi": vi}
