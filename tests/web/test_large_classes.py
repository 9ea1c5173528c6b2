"""The counts that the site keeps stay true, and a long list is cut into pages."""

import re

from teaching import edit
from websites import FULL, HALF


def test_the_counts_follow_every_change_of_a_mark_or_of_the_class(course, teacher):
    page, (an, ha) = course.assignment(problem="essay"), map(course.member, ("an", "ha"))

    def counts():
        """Those with a mark, all students, and what waits; then the marked and the submitted."""
        overview = teacher.get(course.path).words
        marking = teacher.get(f"{page}marking/").words
        return (
            re.search(r"\d+ / \d+( To \w+: \d+)*", overview)[0],
            re.search(r"\d+ of \d+", marking)[0],
        )

    def first_to_mark():
        return teacher.get(f"{page}marking/0/").headers["Location"]

    assert counts() == ("0 / 2", "0 of 0")
    for client in (an, ha, teacher):
        client.graded(page, HALF)
    assert counts() == ("2 / 2 To mark: 2", "0 of 2")
    edit(teacher, f"{page}students/{an.id}/", comment="Good.", **{"points:why": "8"})
    assert counts() == ("2 / 2 To mark: 1", "1 of 2")
    assert first_to_mark() == f"?student={ha.id}"
    an.graded(page, FULL)
    assert counts() == ("2 / 2 To mark: 1 To confirm: 1", "0 of 2")
    assert first_to_mark() == f"?student={an.id}"

    course.member("an", "assistant")
    assert counts() == ("1 / 1 To mark: 1", "0 of 1")
    assert first_to_mark() == f"?student={ha.id}"
    teacher.post(f"{course.path}people/{ha.id}/", action="remove")
    assert counts() == ("0 / 0", "0 of 0")
    teacher.add_roster(course, f"username\nvy.{course.name}\n")
    course.member("ha")
    assert counts() == ("1 / 2 To mark: 1", "0 of 1")

    course.assignment(problem="essay", counts="last")
    edit(teacher, f"{page}students/{ha.id}/", override="3")
    assert counts() == ("1 / 2", "0 of 1")
    assert course.site.admin_command("erase-user", ha.name, "--yes").returncode == 0
    assert counts() == ("0 / 1", "0 of 0")


def test_a_large_class_is_paged_and_searched_with_no_one_left_out(course, teacher):
    names = [f"s{number:04}.{course.name}" for number in range(1100)]
    teacher.add_roster(course, "\n".join(["username", *reversed(names)]))
    path = f"{course.assignment(max_attempts=1)}extensions/"

    def listed(query):
        return re.findall(rf"s\d{{4}}\.{course.name}", teacher.get(path + query).words)

    last = course.site.client(names[-1])
    assert edit(teacher, path, student=last.id, extra_attempts=1).status == 302
    assert listed("") + listed("?page=2") + listed("?page=3") == [names[-1], *names[:-1]]
    assert listed("?q=s1098") == [names[1098]]

    gradebook = f"{course.path}gradebook/"
    assert "Page 1 Next" in teacher.get(gradebook).words
    for beyond in (11, 99, 10**30):
        assert "Page 11 of 11" in teacher.get(f"{gradebook}?page={beyond}").words
