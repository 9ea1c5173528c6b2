"""A teacher at a course's People page. Each "#" in a text stands for the course's name."""

from websites import PASSWORD, Client


class Teacher:
    def __init__(self, course, client):
        self.course, self.client = course, client
        course.admin.put(f"{course.path}members/{client.name}", role="teacher")

    def post(self, fields=(), **more):
        return self.client.post(f"{self.course.path}people/add/", fields, **more)

    def preview(self, roster):
        if isinstance(roster, str):
            roster = roster.replace("#", self.course.name)
        return self.post(files={"list": roster}, action="roster")

    def apply(self, preview, answers=(), **more):
        return self.post(preview.form() | dict(answers), action="apply", **more)

    def add(self, roster, answers=(), **more):
        return self.apply(self.preview(roster), answers, **more)


def people(course):
    """Return the username, name, email, number and role of each member who is not a "boss"."""
    rows = course.site.sql(
        "SELECT u.username, u.name, m.email, m.student_number, m.role FROM web_member m "
        "JOIN web_user u ON u.id = m.user_id JOIN web_course c ON c.id = m.course_id "
        "WHERE c.name = %s AND u.username NOT LIKE %s ORDER BY u.id",
        course.name,
        "boss.%",
    )
    return ["|".join(map(str, row)).replace(course.name, "#") for row in rows]


def join_path(course):
    [(code,)] = course.site.sql("SELECT join_code FROM web_course WHERE name = %s", course.name)
    return f"/join/{code}/"


def self_made(course, username, name):
    """Return someone who has made an account by the course's link."""
    client = Client(course.site, name=username.replace("#", course.name))
    reply = client.post(join_path(course), username=client.name, name=name, password=PASSWORD)
    assert reply.status == 302
    return client
