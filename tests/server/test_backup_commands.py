"""`kemps backup` and `kemps restore` around a real server."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

from tests.server.client import Api, browser
from tests.server.running import kemps, run_kemps, running_server


def test_a_backup_taken_during_play_restores_games_tokens_and_links(server, api, tmp_path):
    event, quick = api.knockout(4), api.quick_game()
    game = api.open_games(event)[0]
    api.enter(game, "k0", None)
    done = Event()

    def referee():
        for hand in range(1, 500):
            assert api.enter(game, f"k{hand}", f"k{hand - 1}", {"kind": "redeal"}).ok
            if done.wait(0.01):
                break

    with ThreadPoolExecutor(1) as pool:
        writing = pool.submit(referee)
        server.kemps("backup", tmp_path / "night.zip")
        done.set()
        writing.result()

    kemps(tmp_path / "new", "restore", tmp_path / "night.zip")
    key = (tmp_path / "new/secret-key").read_text()
    assert key == (server.data_dir / "secret-key").read_text()
    with running_server(tmp_path / "new") as restored:
        there = Api(restored.url, api.token)
        keys = there.keys(game)
        assert keys == api.keys(game)[: len(keys)]
        assert there.enter(game, "next", keys[-1]).status_code == 201
        assert browser().get(restored.url + quick["referee_url"]).status_code == 200


def test_restore_waits_for_the_server_to_stop_and_to_be_asked_twice(data_dir, tmp_path):
    backup = tmp_path / "night.zip"
    with running_server(data_dir) as server:
        server.kemps("backup", backup)
        assert "Stop it first" in run_kemps(data_dir, "restore", backup, "--replace").stderr
    assert "add --replace" in run_kemps(data_dir, "restore", backup).stderr
    assert "Restored" in kemps(data_dir, "restore", backup, "--replace")


def test_a_mistyped_data_folder_makes_no_empty_backup(tmp_path):
    assert "nothing to back up" in run_kemps(tmp_path / "typo", "backup", tmp_path / "b.zip").stderr
    assert not (tmp_path / "b.zip").exists()
