"""Render what `judge doctor` found as lines."""

from judge.language import Text, say
from judge.report.lines import Line
from judge.sandbox.doctor import DoctorCheck


def doctor_lines(findings: list[DoctorCheck], lang: str) -> list[Line]:
    lines: list[Line] = []
    for finding in findings:
        lines.append([(finding.level, "bold")])
        if finding.obstacle:
            lines.append([(f"  {say(finding.obstacle, lang)}", "yellow")])
        for misdeed, stopped in finding.stopped:
            text = Text("stops {misdeed}", misdeed=misdeed)
            if not stopped:
                text = Text("does not stop {misdeed}", misdeed=misdeed)
            lines.append([("  ✓ ", "green") if stopped else ("  ✗ ", "red"), (text.say(lang), "")])
    if best := next((finding.level for finding in findings if not finding.obstacle), None):
        summary = Text('This machine grades at isolation "{level}".', level=best)
        lines += [[], [(summary.say(lang), "bold")]]
    return lines
