"""The `deskhand` command as a process of its own."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager
from subprocess import PIPE

from support import forks
from support.site import API_KEY, SECRET, Site


@contextmanager
def forking_python():
    """The one that bin/test has started, or else one for as long as the block lasts."""
    if python := os.environ.get(forks.VARIABLE):
        yield python
        return
    program = f"import os, sys; print(os.environ['{forks.VARIABLE}'], flush=True); sys.stdin.read()"
    with subprocess.Popen([sys.executable, forks.__file__, "-c", program], stdin=PIPE, stdout=PIPE) as server:
        yield server.stdout.readline().decode().strip()


def kill(process):
    """Its output ends only once it is dead, even if it is a fork that outlives its stand-in for a moment."""
    process.kill()
    process.communicate()


class Commands:
    def __init__(self, data, python=sys.executable):
        self.python = python
        self.environment = os.environ | {
            "DESKHAND_DATA": str(data),
            "DESKHAND_API_KEY": API_KEY,
            "DESKHAND_IDENTITY_SECRET": SECRET,
        }
        self._started = []

    def run(self, *arguments, input=None, **variables):
        process = self.spawn(*arguments, streams={"stdin": PIPE, "stderr": PIPE}, **variables)
        output, errors = process.communicate(input)
        return subprocess.CompletedProcess(process.args, process.returncode, output, errors)

    def start(self, *arguments, port=0, **variables):
        """The process and its site, once it listens."""
        process = self.spawn(*arguments, "--port", port, **variables)
        process.banner = "".join(process.stdout.readline() for _ in range(3))
        return process, Site(re.search(r"http://\S+", process.banner).group())

    def spawn(self, *arguments, streams=None, **variables):
        command = [self.python, "-m", "deskhand", *map(str, arguments)]
        options = {"env": self.environment | variables, "stdout": PIPE, "text": True} | (streams or {})
        self._started.append(subprocess.Popen(command, **options))
        return self._started[-1]

    def stop_all(self):
        for process in self._started:
            if not process.stdout.closed:
                kill(process)
