import subprocess
import sys
import zoneinfo

import pytest

READER = """
import sys, sysconfig
sysconfig.get_config_vars()["TZPATH"] = sys.argv[1]
from judge.sandbox.inside.confinement import linux
if enter := linux.landlock([]):
    enter(None)
    for path in sys.argv[2:]:
        try:
            print(open(path, "rb").read().decode())
        except PermissionError:
            print("refused")
"""


def test_a_solution_can_use_a_time_zone(attempt):
    if "Asia/Ho_Chi_Minh" not in zoneinfo.available_timezones():
        pytest.skip("needs time zone data")
    case = attempt("""
        import datetime, zoneinfo
        noon = datetime.datetime(2020, 1, 1, 12, tzinfo=zoneinfo.ZoneInfo('Asia/Ho_Chi_Minh'))
        assert noon.utcoffset() == datetime.timedelta(hours=7)
    """)
    assert case["verdict"] == "AC", case["detail"]


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")
def test_time_zones_under_a_pythons_own_prefix_are_open_and_their_neighbours_are_not(
    write, tmp_path
):
    files = [write("share/zoneinfo/Asia/Hanoi", "zone"), write("share/other", "canary")]
    search_path = f"{tmp_path}/share/missing:{tmp_path}/share/zoneinfo"
    said = subprocess.check_output([sys.executable, "-c", READER, search_path, *files], text=True)
    if not said:
        pytest.skip("needs Landlock")
    assert said.split() == ["zone", "refused"]
