"""Writes 0.1.0/ by running the release. README.md gives the command."""

import argparse
import json
import logging
import lzma
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import time
from pathlib import Path

COMMIT = "5cdd66c"


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path, help=f"an unchanged checkout of {COMMIT}")
    parser.add_argument("part", choices=["contract", "stored"])
    arguments = parser.parse_args()
    checkout = arguments.checkout.resolve()
    git = ["git", "-C", checkout]
    head = subprocess.check_output([*git, "rev-parse", "HEAD"], text=True)
    if not head.startswith(COMMIT) or subprocess.check_output([*git, "status", "--porcelain"]):
        parser.error(f"{checkout} is not an unchanged checkout of {COMMIT}")

    # The product and tests/support come from the checkout, here and in the commands that this starts.
    sys.path[:1] = map(str, [checkout / "server", checkout / "tests", Path(__file__).parents[2]])
    os.environ["PYTHONPATH"] = str(checkout / "server")
    from anyio.from_thread import start_blocking_portal

    import deskhand

    logging.disable()  # the lost answers are meant
    assert Path(deskhand.__file__).is_relative_to(checkout)
    with tempfile.TemporaryDirectory() as folder, start_blocking_portal() as portal:
        (write_contract if arguments.part == "contract" else write_stored)(portal, Path(folder), checkout)


def write_contract(portal, folder, _):
    from release.declared import declared
    from release.desks import RELEASE, local_server, opened
    from release.observed import observed

    (RELEASE / "contract").mkdir(exist_ok=True)
    with local_server(folder / "desk") as url:
        contract = observed(portal, url)
        with opened(portal, url) as site:
            contract |= declared(site)
    for part, entries in contract.items():
        lines = (f"{json.dumps(name)}: {json.dumps(facts)}" for name, facts in sorted(entries.items()))
        (RELEASE / "contract" / f"{part}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def write_stored(portal, folder, checkout):
    from release.desks import RELEASE, local_server, opened
    from release.making.history import History
    from release.reading import read_everything
    from support.processes import Commands
    from support.receiver import running_receiver

    commands = Commands(data := folder / "data")
    with local_server(data) as url:
        names = History(portal, url, commands, folder, checkout).write()
        commands.run("backup", folder / "store.backup").check_returncode()
    _pack(data, folder / "data.tar.xz")

    # Reading adds to the audit log, so it comes after both copies are made.
    with (
        local_server(data) as url,
        running_receiver() as carrier,
        opened(portal, url, track17_url=carrier.url) as site,
    ):
        reading = read_everything(site, names)
    for name in ("store.backup", "data.tar.xz"):
        shutil.copyfile(folder / name, RELEASE / name)
    (RELEASE / "names.json").write_text(json.dumps(names, indent=1) + "\n")
    (RELEASE / "reading.json.xz").write_bytes(lzma.compress(json.dumps(reading, indent=1).encode()))


def _pack(data, file):
    def without_the_machine(entry):
        # The link to the socket and the server's log hold paths, and each start makes both afresh.
        if Path(entry.name).name not in ("socket", "server.log"):
            return entry.replace(uid=0, gid=0, uname="", gname="", deep=False)

    assert (data / "store" / "server").read_text() == "valkey-server", "the tests expect Valkey's files"
    while (data / "store" / "socket").exists():  # until the server has saved and stopped
        time.sleep(0.05)
    with tarfile.open(file, "w:xz") as archive:
        archive.add(data / "store", "store", filter=without_the_machine)


if __name__ == "__main__":
    main()
