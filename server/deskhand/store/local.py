"""A Redis or Valkey of our own, for when REDIS_URL is unset.

The system's file locks decide who does what, since they end with their process, however it ends:

- `server.lock` is held by the server itself, so a folder never has two.
- `supervisor.lock` is held by the process that restarts the server. Any command replaces a dead one.
- `users` is shared by the commands. The supervisor stops the server once it can take it alone.
- `start` lets one command at a time join them.
"""

import fcntl
import logging
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from redis import Redis
from redis.exceptions import BusyLoadingError, RedisError

from deskhand.errors import SetupError
from deskhand.store import supervisor
from deskhand.store.server_binary import binary_for
from deskhand.store.supervisor import try_lock

logger = logging.getLogger(__name__)

_SILENT_SECONDS = 60  # a server that is loading says so, and may take as long as it needs
_WATCH_SECONDS = 0.5
_RETRY_SECONDS = 5


@contextmanager
def local_server(data: Path) -> Iterator[str]:
    """The URL of the folder's server, which runs at least until the block ends."""
    folder = data.expanduser().resolve() / "store"
    try:
        folder.mkdir(parents=True, exist_ok=True, mode=0o700)
        users = (folder / "users").open("a")
    except OSError as error:
        raise SetupError(f"DESKHAND_DATA: cannot write to {folder}: {error.strerror}") from None
    with users:
        with (folder / "start").open("a") as start:
            fcntl.flock(start, fcntl.LOCK_EX)
            if _is_unused(folder):  # so the link is from a crash, or came with a copy of another folder
                (folder / "socket").unlink(missing_ok=True)
                (folder / "server.log").write_text("")
            fcntl.flock(users, fcntl.LOCK_SH)
            watchdog = _Watchdog(folder, _address(folder))
            watchdog.wait_for_server()
        with watchdog.running():
            yield f"unix://{watchdog.address}"


def _is_unused(folder: Path) -> bool:
    for name in ("users", "supervisor.lock", "server.lock"):
        with (folder / name).open("a") as lock:
            if not try_lock(lock):
                return False
    # A server started by 0.1.0 holds no lock.
    with suppress(RedisError, OSError), _client((folder / "socket").readlink()) as server:
        return not folder.samefile(server.config_get("dir")["dir"])
    return True


def _address(folder: Path) -> Path:
    """The same for as long as anything uses the folder, so that clients find a restarted server."""
    link = folder / "socket"
    if not link.is_symlink():
        # A socket's path must be under 108 bytes, which a data folder's may not be.
        link.symlink_to(Path(tempfile.mkdtemp(prefix="deskhand-")) / "redis.sock")
    return link.readlink()


def _client(address: Path) -> Redis:
    return Redis.from_url(f"unix://{address}", protocol=2, decode_responses=True)


class _Watchdog:
    """Sees that the folder has a supervisor."""

    def __init__(self, folder: Path, address: Path) -> None:
        self.address = address
        self._folder = folder
        self._log = folder / "server.log"
        self._started: subprocess.Popen[bytes] | None = None

    def wait_for_server(self) -> None:
        heard = time.monotonic()
        while True:
            if self._check():
                heard = time.monotonic()  # Valkey may have been fetched meanwhile
            try:
                with _client(self.address) as server:
                    server.ping()
                return
            except BusyLoadingError:
                heard = time.monotonic()
            except RedisError as error:
                if time.monotonic() - heard > _SILENT_SECONDS:
                    raise SetupError(
                        f"The store in {self._folder} is in use, and its server does not answer: {error}\n"
                        "Run this as the same user, and in the same container, as `deskhand serve`."
                    ) from None
            time.sleep(0.02)

    @contextmanager
    def running(self) -> Iterator[None]:
        done = threading.Event()

        def watch() -> None:
            while not done.wait(_WATCH_SECONDS):
                try:
                    self._check()
                except (SetupError, OSError) as error:
                    logger.error("%s", error)
                    done.wait(_RETRY_SECONDS)

        thread = threading.Thread(target=watch, name="store watchdog", daemon=True)
        thread.start()
        try:
            yield
        finally:
            done.set()
            thread.join()

    def _check(self) -> bool:
        """Whether a supervisor had to be started."""
        if self._started and (self._started.poll() or 0) > 0:
            self._started = None
            raise SetupError(f"The store did not start. See {self._log}")
        with (self._folder / "supervisor.lock").open("a") as lock:
            if not try_lock(lock):
                return False
            if self._started and self._started.wait() > 0:  # it ended just now
                return False
            arguments = binary_for(self._folder), self._folder, self.address
            with self._log.open("a") as log:
                self._started = subprocess.Popen(
                    [sys.executable, "-P", supervisor.__file__, *arguments],
                    stdin=subprocess.DEVNULL,
                    stdout=log,
                    stderr=log,
                    pass_fds=[lock.fileno()],
                    start_new_session=True,  # so that Ctrl-C reaches the command first
                )
        return True
