"""Do an import's time and memory grow in step with its size?"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

from deskhand.errors import SetupError

SIZES = (1, 10_000, 100_000)  # the first measures what any import costs
_HEADER = (
    "Name,Email,Financial Status,Fulfillment Status,Total,Created at,Shipping Street,"
    "Lineitem quantity,Lineitem name,Lineitem price\n"
)
_ORDER = (
    "#{n},c{n}@example.com,paid,fulfilled,{total}.50,2026-03-05 09:00:00 +0800,{n} Example Street,"
    "1,Product {product},{price}.50\n"
    "#{n},,,,,,,2,Mug,10.00\n"
)


def measure() -> dict[str, Any]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        runs = [_run(Path(folder, str(size)), size) for size in SIZES]
    fixed, small, large = runs
    growth = {
        part: round((large[part] - fixed[part]) / (small[part] - fixed[part]), 1)
        for part in ("seconds", "megabytes")
    }
    return {"runs": runs, "growth": growth}


def as_text(report: dict[str, Any]) -> str:
    lines = [
        "{orders:>8,} orders  {seconds:6.1f} s  {megabytes:5} MB".format(**run) for run in report["runs"]
    ]
    growth = (
        "Less the fixed cost, ten times the orders take {seconds} × the time and {megabytes} × the memory."
    )
    return "\n".join([*lines, growth.format(**report["growth"])])


def _run(folder: Path, size: int) -> dict[str, Any]:
    """The real command in a process of its own, into an empty store."""
    folder.mkdir()
    with (export := folder / "orders.csv").open("w", newline="\r\n") as file:
        file.write(_HEADER)
        for n in range(size):
            file.write(_ORDER.format(n=n, total=n % 900 + 30, product=n % 500, price=n % 900 + 10))

    environment = os.environ | {"DESKHAND_DATA": str(folder), "REDIS_URL": ""}
    started = time.perf_counter()
    command = [sys.executable, "-m", "deskhand", "import", str(export)]
    process = subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise SetupError(f"The import of {size} orders failed.")
    megabytes = usage.ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
    return {"orders": size, "seconds": round(time.perf_counter() - started, 1), "megabytes": megabytes}
