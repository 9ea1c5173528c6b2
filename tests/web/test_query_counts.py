import json
import subprocess
import sys


def test_no_page_makes_more_queries_for_a_larger_class(new_site, root):
    site = new_site()
    command = [sys.executable, "-m", "tests.web.count_queries", site.data, site.database or ""]
    small, large = json.loads(subprocess.check_output(command, cwd=root))
    assert small == large and 0 < min(large.values()) <= max(large.values()) < 25
