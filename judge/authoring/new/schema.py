"""Build the JSON Schemas with which editors complete and check a problem's YAML."""

import json

from judge.problem.keys import CASE_KEYS, PROBLEM_KEYS, mapping_schema

_DRAFT = {"$schema": "http://json-schema.org/draft-07/schema#"}


def schema_files() -> dict[str, bytes]:
    """Return the content of each schema, by its file's name."""
    schemas = {
        "problem.schema.json": mapping_schema(PROBLEM_KEYS),
        "cases.schema.json": {"type": "array", "minItems": 1, "items": mapping_schema(CASE_KEYS)},
    }
    return {
        name: f"{json.dumps(_DRAFT | schema, indent=1)}\n".encode()
        for name, schema in schemas.items()
    }


def schema_comment(kind: str) -> str:
    """Return the first line of a YAML file, which shows an editor the schema of that kind."""
    return f"# yaml-language-server: $schema=.schema/{kind}.schema.json\n"
