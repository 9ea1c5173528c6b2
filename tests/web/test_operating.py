"""Starting a site, watching it, and the examples in the operators' manual."""

import errno
import http.client
import os
import random
import re
import socket
import ssl
import subprocess
import sys
from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest
from outages import ROOT, Postgres, Service, free_port
from prometheus_client.parser import text_string_to_metric_families
from websites import CASES, FULL, PASSWORD, Client, Course, slow, wait_for, write_problem

from judge.problem.bundle import zipped


def python(code, *arguments, **options):
    command = [sys.executable, "-c", code, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def serve(site, *options, **popen):
    """Run a `judge serve` that is expected to refuse. Return its status and its words."""
    command = site._command("serve", "--port=0", *options)
    done = subprocess.run(command, capture_output=True, text=True, timeout=100, **popen)
    assert "Traceback" not in done.stderr and not done.stdout
    return done.returncode, " ".join(done.stderr.split())


def test_the_models_need_no_new_migration(tmp_path):
    code = (
        "from judge.web.operating.site import start_django; start_django(); "
        "from django.core.management import call_command; "
        "call_command('makemigrations', 'web', check=True, dry_run=True)"
    )
    done = python(code, env=os.environ | {"JUDGE_DATA": str(tmp_path)})
    assert done.returncode == 0 and "No changes detected" in done.stdout, done.stdout + done.stderr


def test_a_plain_install_checks_work_and_names_the_extra_that_serving_needs(tmp_path):
    (answer := tmp_path / "f.py").write_text(FULL)
    code = (
        "import sys; sys.modules.update(dict.fromkeys(['django', 'ninja', 'waitress'])); "
        "from judge.cli import main; main()"
    )
    checked = python(code, "check", answer, "--problem", write_problem(tmp_path / "double"))
    assert checked.returncode == 0, checked.stderr
    served = python(code, "serve", cwd=tmp_path)
    assert served.returncode == 2 and '"server" extra' in served.stderr
    assert not (tmp_path / "judge-data").exists()


def test_a_site_behind_https_passes_the_deployment_checks(template):
    assert template.admin_command("check", "--url=https://judge.example.edu").returncode == 0
    plain = template.admin_command("check")
    assert plain.returncode == 1 and "SESSION_COOKIE_SECURE" in plain.stdout


@pytest.mark.slow
def test_the_first_admin_is_made_by_a_link_that_works_once(new_site):
    site = new_site(is_empty=True).start()
    path = urlsplit(site.process.stdout.readline().split()[-1]).path
    assert site.sql("SELECT * FROM web_user") == [] and site.data.stat().st_mode & 0o077 == 0
    assert Client(site).get("/welcome/a-guess/").status == 404
    admin = Client(site)
    made = admin.post(path, username="co", name="Cô", password=PASSWORD)
    assert "impurity" in admin.get(made.headers["Location"]).text
    assert Client(site).post(path, username="late", name="Late", password=PASSWORD).status == 404
    assert site.sql("SELECT username FROM web_user WHERE is_admin") == [("co",)]
    site.stop()
    site.start().process.terminate()
    assert site.process.stdout.read() == ""


@pytest.mark.slow
def test_a_wrong_flag_is_refused_with_its_cause(new_site, tmp_path):
    site = new_site()
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = serve(site, "--port", port := taken.getsockname()[1])
    assert status == 2 and f"port {port}: Address already in use" in said
    assert "with no path" in serve(site, "--url=https://judge.example.edu/judge")[1]
    port = free_port()
    for site.database, status, cause in (
        ("mysql://judge:hunter2@127.0.0.1/judge", 2, "must look like"),
        (f"postgresql://judge:a@hunter2@127.0.0.1:{port}/judge", 2, "write @ as %40"),
        (f"postgresql://judge:a/hunter2@127.0.0.1:{port}/judge", 2, "write @ as %40"),
        (f"postgresql://judge:hunter2@127.0.0.1:{port}/judge", 3, "Connection refused"),
    ):
        found, said = serve(site)
        assert found == status and cause in said and "hunter2" not in said
    site.database, site.data = None, site.log
    site.log.write_text("")
    assert "Cannot write" in serve(site)[1]


@pytest.mark.slow
def test_a_database_that_cannot_hold_vietnamese_is_refused(new_site, tmp_path):
    import psycopg

    with Postgres(tmp_path / "postgres.log") as postgres:
        with psycopg.connect(postgres.url, autocommit=True) as connection:
            connection.execute("CREATE DATABASE postgres_old ENCODING LATIN1 TEMPLATE template0")
        assert "encoding UTF8" in serve(new_site(database=f"{postgres.url}_old"))[1]


def take_the_sandbox_away():
    """Make this process see a kernel that has no Landlock and no filters."""
    import pyseccomp

    rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
    for name in ("landlock_create_ruleset", "setuid", "setresuid", "setgroups"):
        rules.add_rule(pyseccomp.ERRNO(errno.ENOSYS), name)
    rules.load()


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_a_machine_with_no_sandbox_serves_only_if_that_is_typed(new_site):
    site = new_site()
    machine = {"preexec_fn": take_the_sandbox_away, "env": os.environ | {"JUDGE_ISOLATION": "none"}}
    status, said = serve(site, **machine)
    assert status == 3 and "type --isolation none" in said
    course = Course(site.start("--isolation=none", **machine))
    result = course.member("an").graded(course.assignment(), FULL)[1]
    assert (result["score"], result["isolation"]) == (10, "none")


def test_prometheus_reads_the_length_and_age_of_the_queue(course):
    def metrics():
        families = text_string_to_metric_families(course.admin.get("/metrics").text)
        return {each.samples[0].name: each.samples[0].value for each in families}

    an, page = course.member("an"), course.assignment()
    wait_for(lambda: metrics()["judge_queue_age_seconds"] == 0)
    numbers = [an.submit(page, code).json["id"] for code in (slow(0.4), FULL, FULL + "\n")]
    busy = wait_for(lambda: (found := metrics())["judge_running"] and found)
    assert (busy["judge_running"], busy["judge_queue_length"], busy["judge_ready"]) == (1, 2, 1)
    assert busy["judge_queue_age_seconds"] > 0
    an.result(numbers[-1])
    assert metrics()["judge_queue_length"] == metrics()["judge_queue_age_seconds"] == 0
    listed = re.findall(r"^\| `(judge_\w+)`", (ROOT / "docs/operators.md").read_text("utf-8"), re.M)
    assert listed == list(busy)


@pytest.mark.slow
def test_the_log_names_the_cause_of_a_failure_and_holds_no_secret(new_site, tmp_path):
    site = new_site()
    cases = CASES + "- {name: checked, steps: [{run: f(5), check: ten, recorded: 11}]}\n"
    checker = {"checkers.py": "def ten(answer, context):\n    raise NameError(answer)\n"}
    site.admin_command("add-problem", write_problem(tmp_path / "faulty", cases, **checker))
    course = Course(site.start())
    an, page = course.member("an").sign_in(), course.assignment(problem="faulty")
    number, result = an.graded(page, "def f(x):\n    print('MY WORK')\n    return 8675309\n")
    assert result["verdict"] == "JE"
    assert "NameError: 8675309" in course.admin.sign_in().get(f"/submissions/{number}/").words
    link = urlsplit(site.admin_command("link", an.name).stdout.strip()).path
    assert Client(site).post("/sign-in/", username=PASSWORD, password=PASSWORD).status == 400
    assert an.get(link, Host="elsewhere.example").status == 400
    assert an.get(f"{link}nothing/").status == 404
    site.sql("ALTER TABLE web_upload RENAME TO away")
    site.sql("ALTER TABLE web_link RENAME TO gone")
    assert an.submit(page, "# MY WORK").status >= 500
    assert an.post(link, password=PASSWORD).status >= 500
    site.stop()
    log = site.log.read_text()
    cause = 'checkers.py:2: the checker "ten" raised NameError'
    assert re.search(f"JE on submission {number}, problem 'faulty' version 1: .*{cause}\n", log)
    assert "POST /welcome/<code>/ failed" in log
    code, cookies = link.split("/")[2], an.cookies.values()
    for secret in ("MY WORK", "8675309", PASSWORD, an.token, code, *cookies):
        assert secret not in log


def example(name, folder, replacements):
    """Copy one of the manual's files, with the test's own paths and ports."""
    text = (ROOT / "docs" / name).read_text()
    for old, new in replacements.items():
        assert old in text
        text = text.replace(old, str(new))
    (folder / name).write_text(text)
    return folder / name


@pytest.mark.slow
def test_systemd_accepts_the_manuals_unit(tmp_path):
    command = {"/opt/judge/bin/judge": f"{sys.executable} -m judge"}
    verify = ["systemd-analyze", "verify", example("judge.service", tmp_path, command)]
    done = subprocess.run(verify, capture_output=True, text=True)
    assert done.returncode == 0 and "judge.service" not in done.stdout + done.stderr


@pytest.mark.slow
def test_a_student_signs_in_and_uploads_through_the_manuals_proxy(new_site, tmp_path, browser):
    port, site = free_port(), new_site()
    url, site.port = f"https://127.0.0.1:{port}", free_port()
    course = Course(site.start("--url", url))
    an, page = course.member("an"), course.assignment()
    link = site.admin_command("link", an.name, "--url", url).stdout.strip()
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=judge -keyout key.pem"
    openssl = ["openssl", *certificate.split(), "-out", "fullchain.pem"]
    subprocess.run(openssl, cwd=tmp_path, check=True, capture_output=True)
    own = {"127.0.0.1:8000": f"127.0.0.1:{site.port}", "listen 443": f"listen 127.0.0.1:{port}"}
    own |= {"listen 80": f"listen 127.0.0.1:{free_port()}"}
    own |= {"/etc/ssl/judge": tmp_path, "/var/log/nginx": tmp_path}
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {tmp_path / kind};" for kind in kinds)
    (tmp_path / "main.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} "
        f"http {{ access_log off; {folders} include {example('nginx.conf', tmp_path, own)}; }}"
    )
    # It is larger than nginx takes by default.
    answer = zipped({"f.py": FULL.encode(), "data.bin": random.Random(0).randbytes(2 << 20)})

    def listens():
        assert nginx.process.poll() is None, nginx.log.read_text()
        with suppress(OSError), socket.create_connection(("127.0.0.1", port)):
            return True

    command = ("/usr/sbin/nginx", "-e", "stderr", "-c", tmp_path / "main.conf")
    with Service(tmp_path / "nginx.log", *command) as nginx:
        wait_for(listens)
        tab = browser.new_context(ignore_https_errors=True).new_page()
        tab.goto(link)
        tab.fill("[name=password]", PASSWORD)
        with tab.expect_navigation():
            tab.press("[name=password]", "Enter")
        tab.context.clear_cookies()
        assert "max-age" in tab.goto(url + page).headers["strict-transport-security"]
        tab.fill("[name=username]", an.name)
        tab.fill("[name=password]", PASSWORD)
        tab.press("[name=password]", "Enter")
        tab.wait_for_url(url + page)
        cookies = {each["name"]: each for each in tab.context.cookies()}
        assert cookies["judge_session"]["secure"]
        file = {"name": "work.zip", "mimeType": "application/zip", "buffer": answer}
        form = {"csrfmiddlewaretoken": cookies["judge_csrf"]["value"], "file": file}
        sent = tab.request.post(url + page, multipart=form, headers={"Origin": url})
        assert an.result(sent.url.split("/")[-2])["score"] == 10
        tab.context.close()

        # A visitor cannot choose the address by which guesses are counted.
        trusting = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")
        trusting.check_hostname = False
        options = {"context": trusting, "source_address": ("127.0.0.2", 0)}
        with closing(http.client.HTTPSConnection("127.0.0.1", port, **options)) as visitor:
            token = "a" * 32
            headers = {"Cookie": f"judge_csrf={token}", "X-CSRFToken": token, "Origin": url}
            headers["Content-Type"] = "application/x-www-form-urlencoded"
            headers["X-Forwarded-For"] = "192.0.2.1"
            visitor.request("POST", "/sign-in/", "username=an&password=wrong", headers)
            assert visitor.getresponse().status == 400
        assert site.sql("SELECT address FROM web_signintry") == [("127.0.0.2",)]
    log = (tmp_path / "judge.log").read_text()
    assert "POST /welcome/... 302" in log and link.split("/")[-2] not in log
