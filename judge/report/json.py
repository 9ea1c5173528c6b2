"""Render a result as the public JSON document."""

import json

import msgspec


def render(result: msgspec.Struct) -> str:
    """Return a result, or any other struct, as indented JSON."""
    # All ASCII, so that it survives a pipe of any encoding.
    return json.dumps(msgspec.to_builtins(result), indent=1) + "\n"
