"""Runs a data folder's server for as long as some command uses it. `local.py` starts this script."""

import fcntl
import os
import shutil
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING

if TYPE_CHECKING:
    from psutil import Process

PROGRAMS = "valkey-server", "redis-server"
_POLL_SECONDS = 0.1
_SYNC_SECONDS = 0.9
_LISTEN_SECONDS = 3  # a server listens before it loads


def try_lock(file: IO[str]) -> bool:
    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def supervise(program: str, folder: Path, address: Path) -> int:
    """A server that outlived an earlier supervisor is left running, and replaced when it ends."""
    server: subprocess.Popen[bytes] | None = None
    listened = synced = time.monotonic()
    with (folder / "users").open("a") as users, (folder / "server.lock").open("a") as lock:
        while not try_lock(users):
            if server is None or server.poll() is not None:
                if server and server.returncode > 0:  # it refused to run, and would again
                    return 1
                if server := _start(program, folder, address):
                    listened = time.monotonic()
            if address.exists():
                listened = time.monotonic()
            elif time.monotonic() > listened + _LISTEN_SECONDS:
                # Something cleared the temporary folder, so no new client can connect.
                _terminate_servers(folder)
                listened = time.monotonic()
            if time.monotonic() > synced + _SYNC_SECONDS:
                synced = time.monotonic()
                _sync(folder)
            time.sleep(_POLL_SECONDS)
        # `users` stays locked until the server has saved, so the next command waits for its files.
        if server:
            server.terminate()
            server.wait()
        elif _terminate_servers(folder):
            fcntl.flock(lock, fcntl.LOCK_EX)
        if try_lock(lock):
            (folder / "socket").unlink(missing_ok=True)
            shutil.rmtree(address.parent, ignore_errors=True)
    return 0


def _start(program: str, folder: Path, address: Path) -> subprocess.Popen[bytes] | None:
    with (folder / "server.lock").open("a") as lock:
        if not try_lock(lock) or _listens(address):  # a server started by 0.1.0 holds no lock
            return None
        address.parent.mkdir(mode=0o700, exist_ok=True)
        if address.parent.lstat().st_uid not in (os.getuid(), folder.stat().st_uid):
            sys.exit(f"{address.parent} belongs to another user.")
        command = [program, "--port", "0", "--unixsocket", str(address), "--unixsocketperm", "600"]
        # With `everysec` the server keeps answered writes in memory during a sync, and a kill loses them.
        # With `no` each is in the file before its answer, and `_sync` keeps the file on the disk.
        command += ["--appendonly", "yes", "--appendfsync", "no", "--save", ""]
        # The server inherits the lock, so the system releases it when the server ends, and no sooner.
        return subprocess.Popen(command, cwd=folder, pass_fds=[lock.fileno()])


def _sync(folder: Path) -> None:
    for path in folder.glob("appendonlydir/*.incr.aof"):
        with suppress(OSError), path.open("rb") as file:  # a rewrite may have just removed it
            os.fsync(file.fileno())


def server_processes(folder: Path) -> list["Process"]:
    """The folder's servers, and the copies that they fork to write their files."""
    import psutil  # seldom needed, and this process stays small

    found = psutil.process_iter(["name", "cwd", "ppid"])
    return [each for each in found if each.info["name"] in PROGRAMS and each.info["cwd"] == str(folder)]


def _terminate_servers(folder: Path) -> bool:
    """For one that is not this process's child. Whether there was any."""
    import psutil

    servers = server_processes(folder)
    for process in servers:
        with suppress(psutil.Error):
            process.terminate()
    return bool(servers)


def _listens(address: Path) -> bool:
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(1)
        return link.connect_ex(str(address)) == 0


if __name__ == "__main__":
    sys.exit(supervise(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
