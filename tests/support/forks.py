"""A Python that starts at once, as a fork of one that has loaded Deskhand, which takes seconds.

`python tests/support/forks.py -m pytest` loads Deskhand and runs pytest, with a stand-in for `python` named
in $FORKED_PYTHON. The stand-in hands its arguments, environment and open files to a fork, passes SIGTERM on,
and ends as the fork does. When the stand-in is killed, the fork is killed a moment later.
"""

import atexit
import fcntl
import gc
import marshal
import os
import runpy
import signal
import socket
import sys
import threading
from contextlib import suppress

VARIABLE = "FORKED_PYTHON"
_MOST_FILES = 64


def stand_in(address, arguments):
    files = [number for number in range(256) if os.path.exists(f"/dev/fd/{number}")]
    with socket.socket(socket.AF_UNIX) as link:
        link.connect(address)
        socket.send_fds(link, [b"."], files)
        link.sendall(marshal.dumps((files, arguments, dict(os.environ), os.getcwd())))
        for number in files:  # or a pipe would stay open after the fork has closed it
            os.close(number)
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the fork by itself
        signal.signal(signal.SIGTERM, lambda number, _: link.send(bytes([number])))
        status = int(link.recv(8))
    if status < 0:
        with suppress(OSError):  # SIGKILL has no handler to take away
            signal.signal(-status, signal.SIG_DFL)
        os.kill(os.getpid(), -status)
    os._exit(status)


def main(arguments):
    import multiprocessing  # here, so that the stand-in loads little
    import shlex
    import shutil
    import tempfile

    del sys.path[0]  # this folder's modules would hide others
    _warm_up()

    gc.freeze()  # or each fork's first collection would copy all of its memory
    folder = tempfile.mkdtemp(prefix="forks-")
    python, address = f"{folder}/python", f"{folder}/socket"
    with open(python, "w") as script:
        command = shlex.join([sys.executable, "-SP", os.path.abspath(__file__), "--stand-in", address])
        script.write(f'#!/bin/sh\nexec {command} "$@"\n')
    os.chmod(python, 0o700)
    os.environ[VARIABLE] = python
    multiprocessing.set_executable(python)  # for the processes of `eval faults` and `eval load`

    listener = socket.create_server(address, family=socket.AF_UNIX)
    ended, running = os.pipe()
    if os.fork():
        listener.close()
        return _run(arguments)
    os.close(running)
    _serve(listener, ended)
    shutil.rmtree(folder)
    os._exit(0)


def _warm_up():
    """What each fork would otherwise do for itself, on first use."""
    import hypothesis.strategies  # noqa: F401
    import playwright.sync_api  # noqa: F401
    from openai.types import responses

    import deskhand.cli.preload  # noqa: F401
    from deskhand.web.site import _routes

    for name in ("", "CompletedEvent", "CreatedEvent", "OutputItemAddedEvent", "OutputItemDoneEvent"):
        getattr(responses, f"Response{name}").model_rebuild()
    for route in _routes():
        route.matches({"type": "http", "method": "GET", "path": "/none", "headers": []})


def _serve(listener, ended):
    import select

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # so that the system reaps them
    while ended not in select.select([listener, ended], [], [])[0]:
        with listener.accept()[0] as link:
            if not os.fork():
                try:
                    listener.close()
                    os.close(ended)
                    _watch_a_fork(link)
                finally:
                    os._exit(1)


def _watch_a_fork(link):
    """Only a parent learns how a process ended, so each fork has one of its own."""
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    _, received, *_ = socket.recv_fds(link, 1, _MOST_FILES)
    with link.makefile("rb") as request:
        numbers, arguments, environment, folder = marshal.load(request)
    if not (fork := os.fork()):
        link.close()
        _take_over(dict(zip(numbers, received, strict=True)), environment, folder)
        _run_and_exit(arguments)
    for file in received:
        os.close(file)

    def pass_signals_on():
        with suppress(OSError):
            while number := link.recv(1):
                os.kill(fork, ord(number))
            os.kill(fork, signal.SIGKILL)

    threading.Thread(target=pass_signals_on, daemon=True).start()
    link.sendall(b"%d" % os.waitstatus_to_exitcode(os.waitpid(fork, 0)[1]))


def _take_over(files, environment, folder):
    # First out of the way, since one may have arrived under the number that another is to have.
    moved = {number: fcntl.fcntl(file, fcntl.F_DUPFD, max(files) + 1) for number, file in files.items()}
    for file in files.values():
        os.close(file)
    for number, file in moved.items():
        os.dup2(file, number)
        os.close(file)
    sys.stdin = os.fdopen(0, closefd=False)
    sys.stdout, sys.stderr = os.fdopen(1, "w", closefd=False), os.fdopen(2, "w", 1, closefd=False)
    if (path := environment.get("PYTHONPATH", "")) not in ("", os.environ.get("PYTHONPATH")):
        sys.path[:0] = path.split(os.pathsep)  # for a changed copy of Deskhand. The libraries stay loaded
        for name in [name for name in sys.modules if name.partition(".")[0] == "deskhand"]:
            del sys.modules[name]
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(folder)
    signal.signal(signal.SIGINT, signal.default_int_handler)


def _run_and_exit(arguments):
    """As Python does, but for taking every module apart."""
    status = 0
    try:
        _run(arguments)
    except SystemExit as stop:
        status = int(stop.code or 0)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        status = 1
    threading._shutdown()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    os._exit(status)


def _run(arguments):
    match arguments:
        case ["-m", module, *rest]:
            sys.argv = [module, *rest]
            runpy.run_module(module, run_name="__main__", alter_sys=True)
        case ["-c", program, *rest]:
            sys.argv = ["-c", *rest]
            sys.modules["__main__"] = module = type(sys)("__main__")
            exec(program, vars(module))
        case [option, *rest] if option.startswith("-"):  # too late for it
            _run(rest)
        case [script, *_]:
            sys.argv = arguments
            runpy.run_path(script, run_name="__main__")


if __name__ == "__main__":
    if sys.argv[1] == "--stand-in":
        stand_in(sys.argv[2], sys.argv[3:])
    else:
        main(sys.argv[1:])
