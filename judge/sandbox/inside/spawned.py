"""Run a child as an interpreter of its own, on systems that cannot fork."""

import contextlib
import io
import json
import os
import queue
import sys
import threading

from judge.sandbox.inside import child, imports, scratch


def main() -> None:
    judge, events = io.BufferedReader(io.FileIO(os.dup(0))), os.dup(1)
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    child.warm_up()
    config = json.loads(judge.readline())
    os.chdir(stray := child.stray_folder())
    imports.restrict(imports.prepare(config["imports"], preload=config["confined"]), {})
    child.settle()
    if folder := config["folder"]:
        scratch.enter(folder)
    jobs: queue.SimpleQueue[child.Job] = queue.SimpleQueue()

    def listen() -> None:
        """Pass the jobs on, and end with the judge even in the middle of one."""
        try:
            any(map(jobs.put, child.jobs_from(judge)))
        finally:
            if folder:
                # Windows cannot remove a working directory.
                with contextlib.suppress(OSError):
                    os.chdir(stray)
                    scratch.remove(folder)
            os._exit(1)

    listener = threading.Thread(target=listen, daemon=True)
    listener.start()
    child.serve(iter(jobs.get, None), events, config["confined"])
    sys.stdout = sys.stderr = None
    for pipe in (events, 1, 2):
        os.close(pipe)
    # The judge can read this process's time and peak memory only while it is alive.
    listener.join()
