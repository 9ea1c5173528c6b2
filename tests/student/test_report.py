import html
import io
import re

import pytest
from msgspec.structs import replace

from judge.report.formats import write_result
from judge.report.html import fragment, render
from judge.result.model import CaseResult, Detail, Fix, Place, Result, Verdict, overall, total

each_format = pytest.mark.parametrize("form", ["text", "html", "autolab"])


def failed(number, outcome=None, verdict="WA", **fields):
    outcome = outcome or f"gave {number}!"
    detail = Detail({"x": f"[input {number}]"}, ("f(x)",), outcome, fields.pop("trace", ()))
    fields = {"message": f"f(x) {outcome}", "hint": f"Hint {number}.", "detail": detail, **fields}
    return CaseResult(f"case {number}.", "main", Verdict(verdict), points=1, **fields)


def unseen(name, verdict, **fields):
    return CaseResult(name, "main", Verdict(verdict), points=1, **fields)


def result_of(cases, fixes=(), mistakes=(), **fields):
    return Result(
        problem="knn",
        submission="a.py",
        verdict=overall(case.verdict for case in cases),
        score=total(case.earned for case in cases),
        max_score=total(case.points for case in cases),
        isolation="landlock",
        cases=list(cases),
        fixes=list(fixes),
        mistakes=list(mistakes),
        **fields,
    )


def shown(result, form):
    write_result(result, form, stream := io.TextIOWrapper(io.BytesIO(), "utf-8"))
    text = stream.buffer.getvalue().decode()
    return html.unescape(re.sub(r"(?s)<style>.*?</style>|<.*?>", "", text))


def in_order(text, *parts):
    return sorted(parts, key=text.index) == list(parts)


@each_format
def test_fixes_come_in_their_order_each_with_its_name_and_case(form):
    fixes = [Fix([2], 1), Fix([0]), Fix([1], 0)]
    text = shown(result_of([failed(n) for n in range(3)], fixes, ["ties", "entropy"]), form)
    first = ["Fix this first", "known mistake: entropy", "[input 2]", "gave 2!", "Hint 2."]
    assert in_order(text, *first, "Then fix", "[input 0]", "known mistake: ties", "[input 1]")
    assert form == "html" or re.findall(r"(?m)^(\d)\. ", text) == ["1", "2", "3"]
    assert "landlock" not in text


@each_format
def test_one_cause_is_told_once_however_many_cases_it_fails(form):
    cases = [failed(n, "raised KeyError: 0", "RE", hint="Hint.") for n in range(72)]
    text = shown(result_of(cases, [Fix(list(range(72)))]), form)
    assert text.count("KeyError") == text.count("Hint") == 1 and "71 more" in text
    assert ("case 71." in text) is (form != "text")


@each_format
def test_a_case_of_several_fixes_is_shown_once(form):
    fixes = [Fix([0, 1], 0), Fix([1, 0], 1), Fix([1], 2)]
    text = shown(result_of([failed(0), failed(1)], fixes, ["a", "b", "c"]), form)
    assert text.count("[input 0]") == text.count("[input 1]") == 1
    assert in_order(text, "mistake: b", "[input 1]", "mistake: c", "under item 2")


def test_a_folded_case_opens_on_the_page_if_it_has_something_new_to_say():
    cases = [failed(0), failed(1, hint=None), failed(2, "gave 0!"), failed(3, "gave 0!", hint=None)]
    text = shown(result_of(cases, [Fix([0, 1, 2, 3])]), "html")
    assert re.findall(r"\[input (\d)", text) == ["0", "1", "2"] and "case 3." in text


def test_a_long_list_is_cut_short_but_keeps_every_name():
    fixes = [*(Fix([n]) for n in range(39)), Fix([39], 0)]
    text = shown(result_of([failed(n) for n in range(40)], fixes, ["the last"]), "text")
    assert text.count("[input") == 8 and "20. ✗ main: case 19." in text
    assert "40. This looks like a known mistake: the last\n  and 19 more" in text


@pytest.mark.parametrize("form", ["text", "html"])
def test_hidden_and_skipped_cases_are_summed_up(form):
    hidden = [unseen(f"secret {n}", v, hidden=True) for n, v in enumerate(["WA", "TLE", "WA"])]
    cases = [*hidden, unseen("later", "SKIP"), failed(0)]
    text = shown(result_of(cases, [Fix([4])]), form)
    assert in_order(text, "[input 0]", "also fail: 2 WA, 1 TLE", "ran out of time: 1")
    assert ("secret 2" in text) is ("later" in text) is (form == "html")
    assert in_order(shown(result_of(hidden), form), "Fix this first", "secret 0", "secret 2")


@pytest.mark.parametrize("form", ["text", "html"])
def test_the_judges_own_failure_comes_first_and_is_not_the_students_to_fix(form):
    cases = [failed(0), failed(1, "broke", "JE"), failed(2, "broke", "JE")]
    text = shown(replace(result_of(cases, [Fix([0])]), score=None), form)
    assert in_order(text, "broke", "judged: 1", "Fix this first", "[input 0]")


@each_format
def test_a_result_stored_without_fixes_shows_its_mistakes_and_each_cause_once(form):
    trace = (Place("a.py", None, 3, "f", "return x[9]"),)
    cases = [*(failed(n, "raised IndexError", "RE", trace=trace) for n in range(30)), failed(30)]
    text = shown(result_of(cases, mistakes=["no doubling"]), form)
    assert in_order(text, "no doubling", "[input 0]", "29 more", "[input 30]")
    assert text.count("x[9]") == 1


@pytest.mark.parametrize("form", ["text", "html"])
def test_a_group_that_waits_for_another_gets_no_tick_and_says_why(form):
    waiting = CaseResult("big", "scale", Verdict.AC, points=5, credit=0.0)
    text = shown(result_of([failed(0), waiting], [Fix([0])]), form)
    assert "✓" not in text and "1 of 1 cases, but no points yet" in text


# Gives each text's contrast with what lies behind it, and what wraps or leaves the screen.
MEASURE = """() => {
  document.querySelectorAll("details").forEach(each => each.open = true);
  const channels = colour => colour.match(/[\\d.]+/g).map(Number);
  const light = colour => channels(colour).slice(0, 3).map(c => c / 255)
    .map(c => c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4)
    .reduce((sum, c, i) => sum + c * [0.2126, 0.7152, 0.0722][i], 0.05);
  const behind = element => {
    const colour = getComputedStyle(element).backgroundColor;
    return channels(colour)[3] === 0 ? behind(element.parentElement) : colour;
  };
  const found = {contrasts: [], wrapped: [], scores: 0};
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, parent = node.parentElement;
    if (!node.data.trim() || parent.tagName === "STYLE") continue;
    const pair = [light(getComputedStyle(parent).color), light(behind(parent))];
    found.contrasts.push(Math.max(...pair) / Math.min(...pair));
    for (const score of node.data.matchAll(/[\\d.]+ \\/ [\\d.]+/g)) {
      const range = new Range();
      range.setStart(node, score.index);
      range.setEnd(node, score.index + score[0].length);
      found.scores += 1;
      if (range.getClientRects().length > 1) found.wrapped.push(score[0]);
    }
  }
  for (const row of document.querySelectorAll("tr")) {
    const [mark, label] = [...row.cells].map(cell => cell.getBoundingClientRect());
    if (mark.right > label.left + 1) found.wrapped.push(row.innerText);
  }
  return {...found, width: document.documentElement.scrollWidth};
}"""
NOTEBOOK = "<style>body { background: #111; color: #fff } tr { background: #777 }</style>"


@pytest.mark.parametrize(("scheme", "host"), [("light", ""), ("dark", ""), ("light", NOTEBOOK)])
def test_the_page_is_legible_on_a_phone(browser, scheme, host):
    title, word = "Điều kiện dừng và giới hạn độ sâu của cây quyết định", "W" * 90
    trace = (Place(word, None, 3, word, word),)
    cases = [
        *(failed(n, f"{word}{n}", trace=trace, group_title=title) for n in range(3)),
        CaseResult(word, word, Verdict.AC, points=133.33),
        CaseResult("big", "scale", Verdict.AC, points=16.67, credit=0.0),
    ]
    result = result_of(cases, [Fix([0, 1], 0), Fix([2])], [word], notes=[word], lang="vi")
    with browser.new_page(
        offline=True, color_scheme=scheme, viewport={"width": 360, "height": 740}
    ) as page:
        page.set_content(host + fragment(result) if host else render(result, word))
        assert page.get_by_text("[input 0]").is_visible()
        assert page.get_by_text("case 1.").is_hidden()
        found = page.evaluate(MEASURE)
    assert min(found["contrasts"]) >= 4.5
    assert (found["scores"], found["wrapped"], found["width"]) == (4, [], 360)
