import json
import os
import re
import shutil
import subprocess
import tarfile
from contextlib import ExitStack

import pytest

from release.desks import RELEASE, local_server, opened

_WRITTEN_BY = (9, 1)  # Valkey


@pytest.fixture
def names():
    """The ids that the release gave to each case of making/history.py."""
    return json.loads((RELEASE / "names.json").read_text())


@pytest.fixture(params=["data folder", "backup"])
def stored(request, portal, receiver, tmp_path):
    """The release's shop under today's code, with no worker running yet. Its carrier is `receiver`."""
    with ExitStack() as stack:
        if request.param == "backup":
            request.getfixturevalue("redis")
            url = request.getfixturevalue("redis_server")
            restoring = request.getfixturevalue("commands").run(
                "restore", RELEASE / "store.backup", REDIS_URL=url
            )
            assert restoring.returncode == 0, restoring.stderr
        else:
            with tarfile.open(RELEASE / "data.tar.xz") as archive:
                archive.extractall(tmp_path, filter="data")
            url = _serve(stack, tmp_path)
        yield stack.enter_context(opened(portal, url, track17_url=receiver.url, secret_key="k" * 32))


def _serve(stack, data):
    with pytest.MonkeyPatch.context() as patch:
        # An older Valkey cannot read these files. With none in sight, Deskhand fetches its own.
        if (program := shutil.which("valkey-server")) and _version(program) < _WRITTEN_BY:
            patch.setenv("PATH", "")
        try:
            return stack.enter_context(local_server(data))
        except Exception as error:
            if "could not be fetched" in str(error) and not os.environ.get("CI"):
                pytest.skip(
                    "The data folder needs Valkey 9.1 or newer, which is not here and could not be fetched"
                )
            raise


def _version(program):
    said = subprocess.check_output([program, "--version"], text=True)
    return tuple(map(int, re.search(r"v=(\d+)\.(\d+)", said).groups()))
