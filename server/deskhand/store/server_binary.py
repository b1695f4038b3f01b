"""Finding Redis or Valkey on this machine, or fetching Valkey."""

import asyncio
import fcntl
import shutil
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from platformdirs import user_cache_path

from deskhand.errors import SetupError
from deskhand.store.supervisor import PROGRAMS

_VALKEY = "valkey-server=9.1"


def binary_for(folder: Path) -> str:
    # Redis and Valkey refuse each other's newer files, so a folder stays with the kind that made it.
    record = folder / "server"
    kind = record.read_text().strip() if record.exists() else ""
    names = (kind,) if kind else PROGRAMS
    program = next(filter(None, map(shutil.which, names)), None)
    if program is None:
        if "valkey-server" not in names:
            raise SetupError(f"The data in {folder} was written by {names[0]}, which is not on PATH.")
        program = str(_fetched_valkey())
    if not kind:
        record.write_text(Path(program).name)
    return program


def _fetched_valkey() -> Path:
    cache = user_cache_path("deskhand", ensure_exists=True)
    prefix = cache / _VALKEY.replace("=", "-")
    with (cache / "fetch").open("a") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (prefix / "complete").exists():
            print("Fetching Valkey from conda-forge, once.", file=sys.stderr)
            try:
                with ThreadPoolExecutor() as thread:  # the caller may be inside an event loop
                    thread.submit(asyncio.run, _install(prefix)).result()
            except Exception as error:
                raise SetupError(
                    f"Valkey could not be fetched: {error}\nInstall Valkey or Redis, or set REDIS_URL."
                ) from None
            (prefix / "complete").touch()
    return prefix / "bin" / "valkey-server"


async def _install(prefix: Path) -> None:
    import rattler  # large, and needed once per machine

    records = await rattler.solve(
        ["conda-forge"], [_VALKEY], virtual_packages=rattler.VirtualPackage.detect()
    )
    await rattler.install(records, target_prefix=prefix, show_progress=False)
