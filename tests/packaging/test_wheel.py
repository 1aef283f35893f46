"""The wheel works away from the checkout."""

import os
import subprocess
import sys
import sysconfig
import venv

from tests.server.client import Api, browser
from tests.server.running import ROOT, running_server


def python(*args):
    done = subprocess.run([sys.executable, *args], capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stdout + done.stderr


def install(wheel, home):
    venv.create(home, symlinks=os.name == "posix")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    pip = ("-m", "pip", "--python", home, "install", "--no-compile", wheel)
    if os.environ.get("CI"):  # Only a real install shows that every dependency is declared.
        python(*pip, "--constraint", ROOT / "constraints.txt")
    else:  # Borrowing them needs no network.
        python(*pip, "--no-deps", "--no-index")
        (home / paths["purelib"] / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return home / paths["scripts"] / "kemps"


def test_the_wheel_installs_elsewhere_and_scores_a_hand(tmp_path):
    python("-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, ROOT)
    [wheel] = tmp_path.glob("kemps-*.whl")
    command = (install(wheel, tmp_path / "elsewhere"),)

    with running_server(tmp_path / "data", command=command) as server:
        where = server.kemps("shell", "-c", "import games; print(games.__file__)")
        assert "elsewhere" in where
        api = Api(server.url, server.kemps("token", "olive").strip())
        game = api.enter(api.quick_game(), "k1", None).json()
        assert game["teams"][1]["letters"] == "K"
        assert "Jacks" in browser().get(server.url + game["url"]).text
        assert browser().get(f"{server.url}/api/v1/docs").status_code == 200
