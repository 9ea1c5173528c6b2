"""Use the staff's forms as a browser would."""

import csv
import html
import io
import json
import re
from base64 import b64decode

from websites import FULL


def form_of(reply):
    """What a browser would send back from the page's text fields and menus."""
    inputs = re.findall(r'<input [^>]*?name="([^"]+)"(?: value="([^"]*)")?', reply.text)
    menus = re.findall(
        r'<select name="([^"]+)"(?:(?!</select)(?s:.))*?value="([^"]*)" selected', reply.text
    )
    areas = re.findall(r'<textarea name="([^"]+)"[^>]*>\n((?s:.*?))</textarea>', reply.text)
    fields = {name: html.unescape(value) for name, value in (*inputs, *menus, *areas)}
    return {k: v for k, v in fields.items() if k not in ("csrfmiddlewaretoken", "student")}


def edit(client, path, **changes):
    return client.post(path, form_of(client.get(path)) | changes)


def notebook(answer):
    cells = [
        {"cell_type": "code", "source": FULL, "outputs": [], "metadata": {}},
        {"cell_type": "markdown", "source": "## Why", "metadata": {}},
        {"cell_type": "markdown", "source": answer, "metadata": {}},
    ]
    return json.dumps({"nbformat": 4, "nbformat_minor": 5, "metadata": {}, "cells": cells})


def rows_in(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def fill(teacher, page, sheet, choice="", **fields):
    """What the export page says, and the sheet behind the first link that has the word `choice`."""
    reply = teacher.post(f"{page}export/", fields, {"sheet.csv": sheet})
    found = re.search(f'base64,([^"]+)">[^<]*{choice}', reply.text)
    return reply.words, found and rows_in(b64decode(found[1]))
