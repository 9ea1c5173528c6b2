import pytest
from websites import Course, Site, write_problem


@pytest.fixture(scope="session")
def template(tmp_path_factory):
    """A stopped site with the admin "root", and the problems "double" and "essay"."""
    site = Site(tmp_path_factory.mktemp("template"))
    essay = "{main: 10, why: {points: 10, manual: true, title: Why}}"
    statement = {"statement.en.md": "# Double\n\nReturn $2x$ <script>alert(1)</script>.\n"}
    for arguments in (
        ("token", "root", "--admin"),
        ("add-problem", write_problem(site.folder / "double", **statement)),
        ("add-problem", write_problem(site.folder / "essay", groups=essay)),
    ):
        assert site.admin_command(*arguments).returncode == 0
    return site


@pytest.fixture(scope="session")
def site(template, tmp_path_factory):
    """A running site that tests share, each with a course of its own."""
    shared = Site(tmp_path_factory.mktemp("site"), template)
    try:
        yield shared.start()
    finally:
        shared.stop()


@pytest.fixture(scope="session")
def boss(site):
    """Someone who is signed in, and whom tests make a teacher of their own courses."""
    return Course(site).member("boss").sign_in()


@pytest.fixture
def course(site):
    return Course(site)


@pytest.fixture(scope="module")
def student(site):
    return Course(site).member("an").sign_in()


@pytest.fixture
def an(course, student):
    """A student of the course who is signed in. A module shares one, since that takes time."""
    course.admin.put(f"{course.path}members/{student.name}", role="student")
    return student


@pytest.fixture
def new_site(template, tmp_path):
    """Make sites that are not started yet, and stop them with the test."""
    made = []

    def make(is_empty=False, database=None):
        source = None if is_empty or database else template
        made.append(Site(tmp_path / f"site{len(made)}", source, database))
        return made[-1]

    yield make
    for each in made:
        each.stop()


@pytest.fixture(scope="module")
def staff(site):
    """Two people who are signed in, whom a module shares."""
    home = Course(site)
    return [home.member(name).sign_in() for name in ("co", "ta")]


@pytest.fixture
def teacher(course, staff):
    course.admin.put(f"{course.path}members/{staff[0].name}", role="teacher")
    return staff[0]


@pytest.fixture
def assistant(course, staff):
    course.admin.put(f"{course.path}members/{staff[1].name}", role="assistant")
    return staff[1]
