"""Recognise what Python says of a syntax error or a file, so that it can be translated.

Each template is Python's own English. `{part}` is translated in turn, and the rest is code.
"""

import re
import string

from judge.language import Text

_SYNTAX_ERRORS = (
    Text("invalid syntax"),
    Text("invalid syntax. Perhaps you forgot a comma?"),
    Text("invalid syntax. Maybe you meant '==' or ':=' instead of '='?"),
    Text("invalid syntax. Did you mean '{code}'?"),
    Text("invalid syntax. Is this intended to be part of the string?"),
    Text("expected '{code}'"),
    Text("expected 'except' or 'finally' block"),
    Text("expected 'else' after 'if' expression"),
    Text("expected an indented block"),
    Text("expected an indented block after {part} on line {line}"),
    Text("expected argument value expression"),
    Text("expected default value expression"),
    Text("unexpected indent"),
    Text("unexpected unindent"),
    Text("unindent does not match any outer indentation level"),
    Text("inconsistent use of tabs and spaces in indentation"),
    Text("'{code}' was never closed"),
    Text("unmatched '{code}'"),
    Text("closing parenthesis '{code}' does not match opening parenthesis '{other}'"),
    Text(
        "closing parenthesis '{code}' does not match opening parenthesis '{other}' on line {line}"
    ),
    Text("unterminated {part} (detected at line {line})"),
    Text("unexpected EOF while parsing"),
    Text("unexpected character after line continuation character"),
    Text("invalid character '{code}' (U+{other})"),
    Text("invalid non-printable character U+{code}"),
    Text("invalid decimal literal"),
    Text(
        "leading zeros in decimal integer literals are not permitted; "
        "use an 0o prefix for octal integers"
    ),
    Text("Missing parentheses in call to '{code}'. Did you mean {other}(...)?"),
    Text("cannot assign to {part}"),
    Text("cannot assign to {part} here. Maybe you meant '==' instead of '='?"),
    Text('expression cannot contain assignment, perhaps you meant "=="?'),
    Text("'{part}' is an illegal expression for augmented assignment"),
    Text("'{code}' outside function"),
    Text("'{code}' outside loop"),
    Text("'{code}' not properly in loop"),
    Text("positional argument follows keyword argument"),
    Text("non-default argument follows default argument"),
    Text("parameter without a default follows parameter with a default"),
    Text("keyword argument repeated: {code}"),
    Text("duplicate argument '{code}' in function definition"),
    Text("Generator expression must be parenthesized"),
    Text("did you forget parentheses around the comprehension target?"),
    Text("multiple exception types must be parenthesized"),
    Text("':' expected after dictionary key"),
    Text("expression expected after dictionary key and ':'"),
    Text("import * only allowed at module level"),
    Text("no binding for nonlocal '{code}' found"),
    Text("name '{code}' is assigned to before {other} declaration"),
    Text("name '{code}' is used prior to {other} declaration"),
    Text("illegal target for annotation"),
    Text("f-string: expecting '{code}'"),
    Text("f-string: {part}"),
    Text(
        "(unicode error) 'unicodeescape' codec can't decode bytes in position "
        "{code}: truncated {other} escape"
    ),
)
_PARTS = (
    Text("'{code}' statement"),
    Text("function definition"),
    Text("class definition"),
    Text("string literal"),
    Text("triple-quoted string literal"),
    Text("f-string literal"),
    Text("function call"),
    Text("literal"),
    Text("expression"),
    Text("comparison"),
    Text("attribute"),
    Text("subscript"),
    Text("tuple"),
    *_SYNTAX_ERRORS,
)
_FILE_ERRORS = (
    Text("Permission denied"),
    Text("No such file or directory"),
    Text("Is a directory"),
    Text("Not a directory"),
    Text("No space left on device"),
    Text("Read-only file system"),
    Text("File name too long"),
)


def syntax_cause(error: SyntaxError) -> Text:
    """Return Python's message for a syntax error, as a text that can be translated."""
    message = error.msg[:200]
    return _recognised(message, _SYNTAX_ERRORS) or Text('Python says "{message}"', message=message)


def file_cause(error: OSError) -> Text | str:
    """Return the system's message for a file error, translatable if it is a known one."""
    message = error.strerror or str(error)
    return _recognised(message, _FILE_ERRORS) or message


def _recognised(message: str, known: tuple[Text, ...]) -> Text | None:
    """Return the first known text that the message fits, with its blanks filled in."""
    for text in known:
        if not (found := re.fullmatch(_pattern(text.template), message)):
            continue
        values: dict[str, object] = dict(found.groupdict())
        if "part" in values:
            values["part"] = _recognised(found["part"], _PARTS)
        if all(values.values()):
            return Text.from_plain([text.template, values])
    return None


def _pattern(template: str) -> str:
    """Return a regular expression for a template. Only `{part}` may stand for several words."""
    pattern = ""
    for words, name, _, _ in string.Formatter().parse(template):
        pattern += re.escape(words)
        if name == "part":
            pattern += "(?P<part>.+)"
        elif name:
            pattern += f"(?P<{name}>[^ ]+)"
    return pattern
