"""The embedded store has one server for each folder, whatever is killed."""

import os
import shutil
import signal
import subprocess
import sys

import pytest
from redis import Redis
from redis.exceptions import BusyLoadingError, RedisError

from deskhand.errors import SetupError
from deskhand.evals.faults.store import servers_of, supervisor_of
from deskhand.store import local, supervisor
from deskhand.store.local import local_server
from deskhand.store.server_binary import binary_for
from support.site import eventually

USER = """
import sys
from pathlib import Path
from deskhand.store.local import local_server
with local_server(Path(sys.argv[1])) as url:
    print(url, flush=True)
    sys.stdin.read()
"""


@pytest.fixture
def data(tmp_path):
    yield (folder := tmp_path / "data")
    eventually(lambda: not servers_of(folder) and not supervisor_of(folder))


@pytest.fixture
def user(data):
    """Starts a command that uses the folder until it is killed."""
    started = []

    def start():
        pipe = subprocess.PIPE
        started.append(
            subprocess.Popen([sys.executable, "-c", USER, data], stdin=pipe, stdout=pipe, text=True)
        )
        return started[-1]

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def slow_to_load(tmp_path, monkeypatch):
    """The server pauses after each command that it loads."""
    real = binary_for(tmp_path)
    (script := tmp_path / os.path.basename(real)).write_text(
        f'#!/bin/sh\nexec {real} "$@" --key-load-delay 20'
    )
    script.chmod(0o700)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")


def ask(url, *command):
    with Redis.from_url(url, decode_responses=True) as client:
        try:
            return client.execute_command(*command)
        except BusyLoadingError:
            return "loading"
        except RedisError:
            return None


def end(*processes):
    for process in processes:
        process.kill()


@pytest.mark.parametrize("supervisor_too", [False, True])
def test_a_command_that_starts_while_the_server_loads_waits_for_it(data, user, slow_to_load, supervisor_too):
    first = user()
    url = first.stdout.readline().strip()
    ask(url, "EVAL", "for n = 1, 30000 do redis.call('INCR', 'paid') end", 0)
    end(*servers_of(data))
    eventually(lambda: ask(url, "PING") == "loading")
    [loading] = servers_of(data)
    if supervisor_too:
        end(supervisor_of(data))

    with local_server(data) as again:
        assert again == url
        assert servers_of(data) == [loading]
        assert ask(url, "GET", "paid") == "30000"


@pytest.mark.parametrize("order", ["supervisor first", "both at once"])
def test_the_store_comes_back_after_its_supervisor_is_killed(data, order):
    with local_server(data) as url:
        ask(url, "SET", "kept", "yes")
        [server], first = servers_of(data), supervisor_of(data)
        end(first)
        if order == "supervisor first":
            eventually(lambda: supervisor_of(data) not in (None, first))
            assert servers_of(data) == [server]
        end(server)

        eventually(lambda: servers_of(data) not in ([], [server]) and ask(url, "GET", "kept") == "yes")


def test_a_server_left_by_killed_processes_is_used_and_then_stopped(data, user):
    first = user()
    url = first.stdout.readline().strip()
    [server] = servers_of(data)
    first.send_signal(signal.SIGSTOP)  # so that it starts no other supervisor
    end(supervisor_of(data), first)
    first.wait()
    with (data / "store" / "supervisor.lock").open() as lock:  # a killed process lets go a moment later
        eventually(lambda: supervisor.try_lock(lock))

    with local_server(data) as again:
        assert (again, servers_of(data)) == (url, [server])

    eventually(lambda: not servers_of(data))


def test_a_server_that_the_release_left_without_a_lock_gets_no_twin(data, tmp_path_factory):
    (folder := data / "store").mkdir(parents=True)
    (folder / "socket").symlink_to(address := tmp_path_factory.mktemp("s") / "redis.sock")
    command = [binary_for(folder), "--port", "0", "--unixsocket", address, "--appendonly", "yes"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            eventually(lambda: ask(f"unix://{address}", "PING") is True)
            with local_server(data) as url:
                assert url == f"unix://{address}"
            server.wait(20)
        finally:
            server.kill()


def test_a_write_is_in_the_file_before_its_answer_and_the_supervisor_syncs_that_file(data, monkeypatch):
    synced = []
    monkeypatch.setattr(os, "fsync", lambda file: synced.append(os.read(file, 10_000)))
    with local_server(data) as url:
        ask(url, "SET", "refund", "sent")
        with Redis.from_url(url, decode_responses=True) as client:
            assert client.config_get("appendfsync") == {"appendfsync": "no"}  # `everysec` may put a write off
        supervisor._sync(data / "store")

    assert b"refund" in b"".join(synced)


def test_commands_that_start_together_share_one_server(data, user):
    urls = {process.stdout.readline() for process in [user() for _ in range(3)]}

    assert (len(urls), len(servers_of(data))) == (1, 1)


def test_a_copy_of_a_running_folder_gets_a_server_of_its_own(data, tmp_path):
    with local_server(data) as url:
        ask(url, "SET", "shop", "real")
        shutil.copytree(data, tmp_path / "copy", symlinks=True)
        with local_server(tmp_path / "copy") as copy:
            assert ask(copy, "GETSET", "shop", "trial") == "real"
        assert ask(url, "GET", "shop") == "real"


def test_the_store_comes_back_after_the_temporary_folder_is_cleared(data):
    with local_server(data) as url:
        ask(url, "SET", "kept", "yes")
        end(supervisor_of(data))  # so that the next one is not the server's parent
        [server] = servers_of(data)
        shutil.rmtree((data / "store" / "socket").readlink().parent)

        eventually(lambda: ask(url, "GET", "kept") == "yes")
        assert servers_of(data) != [server]


def test_a_server_that_cannot_be_reached_is_named_and_left_alone(data, tmp_path, monkeypatch):
    with local_server(data):
        monkeypatch.setattr(local, "_SILENT_SECONDS", 0.2)  # only now, or a slow start would pass for silence
        (link := data / "store" / "socket").unlink()
        link.symlink_to(tmp_path / "another container" / "redis.sock")

        with pytest.raises(SetupError, match="is in use"), local_server(data):
            pass
        assert len(servers_of(data)) == 1


def test_a_record_of_the_servers_kind_that_was_never_finished_is_written_again(data):
    (data / "store").mkdir(parents=True)
    (data / "store" / "server").touch()

    with local_server(data):
        assert (data / "store" / "server").read_text().endswith("-server")


def test_files_that_the_server_refuses_give_a_clear_error(data):
    with local_server(data):
        pass
    eventually(lambda: not supervisor_of(data))
    (data / "store" / "appendonlydir" / "appendonly.aof.manifest").write_text("damaged\n")

    with pytest.raises(SetupError, match=r"server\.log"), local_server(data):
        pass
