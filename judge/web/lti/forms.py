"""Read a platform's details, and the terms that a teacher gives a link."""

import re
from collections.abc import Callable
from typing import Any

from django import forms

from judge.web.assignments.settings import MAX_ATTEMPTS
from judge.web.forms import Form
from judge.web.lti.calls import origin_of
from judge.web.refusal import Refusal
from judge.web.templating import language

_AS_TYPED = {"autocapitalize": "none", "autocomplete": "off", "spellcheck": "false"}


def _origin(url: str) -> str:
    try:
        return origin_of(url)
    except Refusal as refusal:
        raise forms.ValidationError(refusal.say(language())) from None


def _origin_of_typed(address: str) -> str:
    return _origin(address if "://" in address else f"https://{address}")


def _line(most: int, *validators: Callable[[Any], Any]) -> forms.CharField:
    widget = forms.TextInput(_AS_TYPED)
    return forms.CharField(max_length=most, validators=list(validators), widget=widget)


class _List(forms.CharField):
    """Read a list of words, parted by spaces, commas or semicolons, with no repeats."""

    def __init__(self, read: Callable[[str], str], required: bool = False) -> None:
        widget = forms.Textarea(_AS_TYPED | {"rows": "3"})
        super().__init__(required=required, max_length=50_000, widget=widget)
        self._read = read

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        words = re.findall(r"[^\s,;]+", super().clean(value))
        return list(dict.fromkeys(map(self._read, words)))


class InvitationForm(Form):
    name = forms.CharField(max_length=200)
    origins = _List(_origin_of_typed, required=True)


class PlatformForm(Form):
    name = forms.CharField(max_length=200)
    issuer = _line(500)
    client_id = _line(255)
    deployments = _List(str)
    login_url = _line(2000, _origin)
    token_url = _line(2000, _origin)
    keys_url = _line(2000, _origin)
    other_origins = _List(_origin_of_typed)


class TermsForm(Form):
    """Read an assignment's terms, which travel in a link as custom parameters."""

    max_attempts = forms.IntegerField(required=False, min_value=1, max_value=MAX_ATTEMPTS)
    late_penalty = forms.FloatField(required=False, min_value=0, max_value=100)
    counts = forms.ChoiceField(required=False, choices=[("best", "best"), ("last", "last")])

    def given(self) -> dict[str, Any]:
        """Return the terms that were filled in."""
        return {name: value for name, value in self.cleaned_data.items() if value}
