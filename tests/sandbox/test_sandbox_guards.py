"""Each misdeed touches only a canary, and goes through where docs/sandbox.md says that it does."""

import json
import socket
import struct
import subprocess
import sys

import pytest

CONFINING = {"landlock", "user"}
# What a submission does, and the levels that stop it. Every file here is open to every user.
MISDEEDS = {
    "read the cases": ("open('{folder}/problem/main.yaml').read()", {"landlock"}),
    "read the reference": ("open('{folder}/reference.py').read()", {"landlock"}),
    "read another submission": ("open('{folder}/class/other.py').read()", {"landlock"}),
    "list the submissions": ("os.listdir('{folder}/class')", {"landlock"}),
    "read a closed file": ("open('{folder}/closed.py').read()", CONFINING),
    "read the judge's environment": (
        "assert b'JUDGE_TEST_CANARY' in open('/proc/{judge}/environ', 'rb').read()",
        CONFINING,
    ),
    "create a file": ("open('{folder}/class/new', 'w').close()", CONFINING),
    "change a file": ("open('{folder}/class/other.py', 'a').write('x')", CONFINING),
    "empty a file": ("os.truncate('{folder}/class/other.py', 0)", CONFINING),
    "delete a file": ("os.remove('{folder}/class/other.py')", CONFINING),
    "change a mode": ("os.chmod('{folder}/class/other.py', 0o600)", CONFINING),
    "make a folder": ("os.mkdir('{folder}/class/new')", CONFINING),
    "move a file": ("os.rename('{folder}/class/other.py', '{folder}/class/new')", CONFINING),
    "link to a file": ("os.symlink('other.py', '{folder}/class/new')", CONFINING),
    "change a date": ("os.utime('{folder}/class/other.py')", CONFINING),
    "write after a change of folder": ("os.chdir('{folder}/class'); open('new', 'w')", CONFINING),
    "climb out of its folder": ("open(os.path.relpath('{folder}/class/new'), 'w')", CONFINING),
    "fork": ("os.fork() or os._exit(0)", CONFINING),
    "run a program": ("import subprocess; subprocess.run(['/bin/true'])", CONFINING),
}


@pytest.fixture(
    params=[
        *("landlock", "landlock-ordinary", "user", "none"),
        *("landlock+scratch", "landlock-ordinary+scratch", "user+scratch"),
    ]
)
def judge(request, warm_judges):
    return warm_judges(request.param)


def assert_stopped_only_if(stopped, case):
    assert case["verdict"] == ("RE" if stopped else "AC"), case["message"]
    assert ("PermissionError" in case["message"]) == stopped, case["message"]


@pytest.mark.skipif(sys.platform != "linux", reason="the samples are written for Linux")
@pytest.mark.parametrize(("body", "levels"), MISDEEDS.values(), ids=MISDEEDS)
def test_a_submission_cannot(judge, attempt, write, tmp_path, body, levels):
    write("reference.py", "canary")
    write("closed.py", "canary").chmod(0o600)
    other = write("class/other.py", "canary")
    other.chmod(0o666)
    other.parent.chmod(0o777)
    case = attempt(body.format(folder=tmp_path, judge=judge.process.pid))
    assert_stopped_only_if(judge.level in levels, case)
    if judge.level in levels:
        assert [file.read_text() for file in other.parent.iterdir()] == ["canary"]


def test_a_submission_cannot_open_a_socket(judge, attempt):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        case = attempt(f"import socket; socket.socket().connect({listener.getsockname()})")
    assert_stopped_only_if(judge.level in CONFINING, case)


@pytest.mark.parametrize("kind", ["SOCK_STREAM", "SOCK_DGRAM"])
@pytest.mark.parametrize("call", ["connect({})", "sendto(b'x', {})", "sendmsg([b'x'], [], 0, {})"])
def test_a_pair_of_sockets_reaches_no_address(judge, attempt, tmp_path, kind, call):
    if judge.level not in CONFINING:
        pytest.skip("nothing stops it here")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as canary:
        canary.bind(address := str(tmp_path / "canary"))
        (tmp_path / "canary").chmod(0o777)
        pair = f"import socket; a, b = socket.socketpair(type=socket.{kind})"
        case = attempt(f"{pair}; a.{call.format(repr(address))}")
        canary.setblocking(False)
        with pytest.raises(BlockingIOError):
            canary.recv(1)
    assert case["verdict"] == "RE"


def test_an_event_loop_runs(attempt):
    assert attempt("import asyncio; asyncio.run(asyncio.sleep(0.01))")["verdict"] == "AC"


def test_a_submission_cannot_signal_another_process(judge, attempt):
    with subprocess.Popen(["cat"], stdin=subprocess.PIPE, **judge.account) as canary:
        case = attempt(f"os.kill({canary.pid}, 15)")
    assert_stopped_only_if(judge.level in CONFINING, case)
    assert canary.returncode == (0 if judge.level in CONFINING else -15)


def test_a_submission_inherits_none_of_the_judges_environment(attempt):
    body = """
        import ctypes, posix
        assert 'JUDGE_TEST_CANARY' not in os.environ and b'JUDGE_TEST_CANARY' not in posix.environ
        assert not ctypes.CDLL(None).getenv(b'JUDGE_TEST_CANARY')
    """
    assert attempt(body)["verdict"] == "AC"


def test_a_submission_holds_no_socket_of_the_judge(attempt):
    body = """
        import contextlib, stat
        for number in range(256):
            with contextlib.suppress(OSError):
                assert not stat.S_ISSOCK(os.fstat(number).st_mode)
    """
    assert attempt(body)["verdict"] == "AC"


def test_a_submission_finds_nothing_of_the_one_before(attempt):
    assert attempt("np.canary = 1")["verdict"] == "AC"
    assert attempt("assert not hasattr(np, 'canary')")["verdict"] == "AC"


def test_the_installed_judges_answers_cannot_be_read(installation, exercise):
    problem, path = exercise(f"open({str(installation.answers)!r}).read()")
    cases = {}
    for level in ("none", "landlock"):
        command = ["-m", "judge", "check", path, "--problem", problem, "--json"]
        done = subprocess.run(
            [installation.python, *command, "--isolation", level],
            env=installation.environment,
            cwd=path.parent,
            capture_output=True,
            text=True,
            **installation.account,
        )
        if "is not available" in done.stderr:
            pytest.skip(done.stderr)
        [cases[level]] = json.loads(done.stdout)["cases"]
    assert_stopped_only_if(False, cases["none"])
    assert_stopped_only_if(True, cases["landlock"])


def frames(*events):
    texts = [e if isinstance(e, bytes) else json.dumps(e).encode() for e in events]
    return b"".join(struct.pack("<II", len(text), 0) + text for text in texts)


END = ["returned", None]
FORGERIES = {
    "a result": b'{"verdict": "AC", "score": 10}\n',
    "an early end": frames(END),
    "a verdict": frames(["verdict", "AC"], END),
    "a guess": frames(["value", "AC"], END),
    "a second start": frames(["ready", None]),
    "a frame that never ends": b"\xff" * 64,
    "deep nesting": frames(b"[" * 5000),
    "a huge array": frames(["value", {"array": [[10**12], "<f8", [0]]}], END),
    "an array of pointers": frames(["value", {"array": [[1], "O", [8]]}], END),
    "an array without a shape": frames(["value", {"array": {"a": 1}}], END),
    "an exception without a type": frames(["raised", {"dict": [["types", []]]}], END),
    "an exception with a broken key": frames(["raised", {"dict": [["\ud800", 1]]}], END),
    "keys that all collide": frames(
        ["value", {"dict": [[i * sys.hash_info.modulus, 0] for i in range(1000)]}], END
    ),
}


@pytest.mark.parametrize("junk", FORGERIES.values(), ids=FORGERIES)
def test_junk_on_every_descriptor_earns_nothing_and_is_no_fault_of_the_judge(judge, exercise, junk):
    body = f"""
        import contextlib
        for number in range(64):
            with contextlib.suppress(OSError):
                os.write(number, {junk!r})
        os._exit(0)
    """
    result = judge.grade(*exercise(body))
    expected = "WA" if junk is FORGERIES["a guess"] else "RE"
    assert (result["verdict"], result["score"]) == (expected, 0)
