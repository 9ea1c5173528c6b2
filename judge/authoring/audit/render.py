"""Turn what `audit` found into lines for the terminal."""

import json
from collections.abc import Iterator

from judge.authoring.audit.baselines import Baselines
from judge.authoring.audit.findings import Audit, needs_original_line
from judge.authoring.plural import counted
from judge.language.safe_text import one_line
from judge.loading.program import SCRIPT
from judge.problem import Problem
from judge.problem.faults import place
from judge.problem.model import EQUIVALENTS_FILE
from judge.report.lines import VERBATIM, Line, block
from judge.report.phrases import points

_ANSWER_WIDTH = 50


def audit_lines(found: Audit, problem: Problem) -> Iterator[Line]:
    marks = place(problem.folder / EQUIVALENTS_FILE)
    unexplained = [each for each in found.survivors if not each.is_explained]
    for each in unexplained:
        yield [(f"{each.file}:{each.line}: this variant passes every case", "bold")]
        yield from ([(f"- {each.was}", "red")], [(f"+ {each.now}", "green")])
        if each.case:
            marked = "It is marked as equivalent, but this" if each.reason else "This"
            yield from _offer(f"{marked} case catches it:", each.case)
        else:
            was = (
                f"  was: {_quoted(each.was)}\n"
                if needs_original_line(each, found.survivors)
                else ""
            )
            mark = f"- variant: {_quoted(each.now)}\n{was}  reason:"
            yield from _offer(f"Add a case or, if it is no fault, say why in {marks}:", mark)
    for wrong in found.uncaught:
        yield [(f"{wrong.sample}: this wrong sample passes every case", "bold")]
        yield from _offer(
            "This case catches it:" if wrong.case else "Add a case.", wrong.case or ""
        )
    for right in found.unfair:
        yield [(f"{right.sample}: unfair: this accepted sample fails on a generated input", "bold")]
        cure = 'Settle the doubt in the statement, or accept both answers with a "check":'
        yield from _offer(f"{right.message}\n{cure}", right.case or "")
    for mark in found.unused_marks:
        is_vague = any(each.now == mark for each in unexplained)
        cause = 'give the right "was" for' if is_vague else "no variant that passes reads"
        yield [(f"Note: {marks}: {cause}: {mark}", "yellow")]
    yield from _baseline_lines(found.baselines)
    caught, explained = (
        found.variants - len(found.survivors),
        len(found.survivors) - len(unexplained),
    )
    summary = (
        f"{found.problem}: {counted(found.variants, 'variant')}: {caught} caught, {explained} "
        f"equivalent, {len(unexplained)} unexplained. {counted(found.inputs, 'generated input')}."
    )
    yield [(summary, "bold green" if found.is_clean else "bold red")]


def _baseline_lines(found: Baselines) -> Iterator[Line]:
    out_of = f"of {points(found.max_score)} points"
    if found.starter is not None:
        yield [(f"The untouched starter earns {points(found.starter)} {out_of}.", "")]
    if found.constant is not None:
        yield [(f"A constant answer earns {points(found.constant)} {out_of}.", "")]
    for entry, answer in found.constant_answers.items() if found.constant else ():
        shown = one_line(answer[:_ANSWER_WIDTH]) + "..." * (len(answer) > _ANSWER_WIDTH)
        yield [(f"    {'the script' if entry == SCRIPT else entry} gives {shown}", "dim")]


def _offer(advice: str, yaml: str) -> Iterator[Line]:
    yield from block(advice, "", "yellow")
    yield from block(yaml.rstrip(), "", VERBATIM)
    yield []


def _quoted(line: str) -> str:
    return json.dumps(line, ensure_ascii=False)
