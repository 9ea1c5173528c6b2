"""Give partial credit as nbgrader does."""

from typing import Any


def last_value(value: Any, context: Any) -> tuple[float, dict[str, str]] | None:
    """Take the number that a test cell shows as its points. One that shows none earns them all."""
    most = context.secret["points"]
    if type(value) in (str, int, float) and value in ("no number", most):
        return None
    if type(value) not in (int, float) or not 0 <= value <= most:
        return 0.0, {
            "en": f"That cannot be the cell's mark, since it has only {most:g} points.",
            "vi": f"Đó không thể là điểm của ô này, vì ô chỉ có {most:g} điểm.",
        }
    return value / most, {
        "en": f"That is the cell's mark, out of {most:g}.",
        "vi": f"Đó là điểm của ô này, trên tối đa {most:g}.",
    }
