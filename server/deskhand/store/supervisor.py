"""Runs a data folder's server for as long as some command uses it. `local.py` starts this script.

It imports nothing of Deskhand's or of any library, to stay small.
"""

import fcntl
import os
import shutil
import socket
import subprocess
import sys
import time
from pathlib import Path
from typing import IO

_POLL_SECONDS = 0.1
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
    started = 0.0
    with (folder / "users").open("a") as users, (folder / "server.lock").open("a") as lock:
        while not try_lock(users):
            if server is None or server.poll() is not None:
                if server and server.returncode > 0:  # it refused to run, and would again
                    return 1
                server, started = _start(program, folder, address), time.monotonic()
            elif not address.exists() and time.monotonic() > started + _LISTEN_SECONDS:
                server.terminate()  # something cleared the temporary folder, so no new client can connect
            time.sleep(_POLL_SECONDS)
        # `users` stays locked until the server has saved, so the next command waits for its files.
        if server:
            server.terminate()
            server.wait()
        elif _send(address, b"SHUTDOWN\r\n"):
            fcntl.flock(lock, fcntl.LOCK_EX)
        if try_lock(lock):
            (folder / "socket").unlink(missing_ok=True)
            shutil.rmtree(address.parent, ignore_errors=True)
    return 0


def _start(program: str, folder: Path, address: Path) -> subprocess.Popen[bytes] | None:
    with (folder / "server.lock").open("a") as lock:
        if not try_lock(lock) or _send(address, b"PING\r\n"):  # a server started by 0.1.0 holds no lock
            return None
        address.parent.mkdir(mode=0o700, exist_ok=True)
        if address.parent.lstat().st_uid not in (os.getuid(), folder.stat().st_uid):
            sys.exit(f"{address.parent} belongs to another user.")
        command = [program, "--port", "0", "--unixsocket", str(address), "--unixsocketperm", "600"]
        # The server inherits the lock, so the system releases it when the server ends, and no sooner.
        return subprocess.Popen(
            [*command, "--appendonly", "yes", "--save", ""], cwd=folder, pass_fds=[lock.fileno()]
        )


def _send(address: Path, command: bytes) -> bool:
    """Whether a server listens there."""
    with socket.socket(socket.AF_UNIX) as link:
        link.settimeout(1)
        try:
            link.connect(str(address))
            link.sendall(command)
            link.recv(64)
        except TimeoutError:
            return True
        except OSError:
            return False
    return True


if __name__ == "__main__":
    sys.exit(supervise(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3])))
