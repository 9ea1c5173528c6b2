"""Count things in English, for the summaries of the commands."""


def counted(number: int, noun: str) -> str:
    """Return words such as "1 case" or "2 cases"."""
    if number == 1:
        return f"1 {noun}"
    return f"{number} {noun}s"
