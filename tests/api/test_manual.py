import os
import re
import subprocess
import sys

from tests.server.running import ROOT, running_server


def test_the_manuals_example_prints_what_it_says(tmp_path):
    example = re.search(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text(), re.DOTALL)[1]
    promised = re.findall(r"^print\(.*\n# (.*)", example, re.MULTILINE)
    with running_server(tmp_path) as server:
        token = server.kemps("token", "olga").strip()
        env = os.environ | {"KEMPS_URL": server.url, "KEMPS_TOKEN": token, "no_proxy": "*"}
        printed = subprocess.check_output([sys.executable, "-c", example], env=env, text=True)
    assert printed.splitlines() == promised
    assert len(promised) == 2
