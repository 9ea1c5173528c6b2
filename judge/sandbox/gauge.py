"""Measure a living process's time and memory, as the kernel counts them."""

import contextlib
import os
import re
import sys
import time
from typing import NamedTuple

_STATUS = re.compile(rb"\n(State|PPid|Threads|VmHWM|VmRSS|VmSize|RssFile):\s+(\w+)")
# A writable shared mapping, either of no file (shown as /dev/zero) or of a scratch file.
_SHARED_MAPPING = re.compile(rb" rw.s .*(?:/dev/zero|/judge-scratch-)")
_RESET_PEAK = b"5"
"""What /proc/PID/clear_refs takes to start the peak again."""


class Figures(NamedTuple):
    """Holds one measurement of a process. The defaults stand for one that is gone."""

    cpu_seconds: float = 0.0
    peak_bytes: int = 0
    resident_bytes: int = 0
    address_bytes: int = 0
    threads: int = 0
    wants_to_run: bool = False
    """Whether a thread runs, or waits for a core or the disk. Only Linux tells."""
    gone: bool = True
    mapped_bytes: int = 0
    """The resident part that is read from files, such as the machine code of a library."""
    parent: int = 0


class Gauge:
    """Measures one process. Linux's /proc is read directly, and psutil serves elsewhere."""

    def __init__(self, pid: int) -> None:
        self._pid = pid

    def figures(self) -> Figures:
        if sys.platform == "linux":
            return self._from_proc()
        return self._from_psutil()

    def forget_peak(self) -> None:
        """Start the peak again from the present size, where the system can."""
        if sys.platform == "linux":
            with contextlib.suppress(OSError), open(f"/proc/{self._pid}/clear_refs", "wb") as file:
                file.write(_RESET_PEAK)

    def shares_memory(self) -> bool:
        """Return whether a fork would share some of its memory, and not get a copy."""
        if sys.platform != "linux":
            return False
        with open(f"/proc/{self._pid}/maps", "rb") as maps:
            return bool(_SHARED_MAPPING.search(maps.read()))

    def _from_proc(self) -> Figures:
        try:
            status = _status(f"/proc/{self._pid}")
            # The clock of clock_getcpuclockid. /proc counts in ticks, which are longer than a case.
            cpu = time.clock_gettime(~self._pid << 3 | 2)  # type: ignore[attr-defined,unused-ignore]
        except OSError:
            return Figures()
        threads = int(status[b"Threads"])
        states = [status[b"State"]]
        if threads > 1:
            # The process's own state is only that of its first thread.
            with contextlib.suppress(OSError):
                for thread in os.listdir(f"/proc/{self._pid}/task"):
                    states.append(_status(f"/proc/{self._pid}/task/{thread}")[b"State"])
        # These are in kB, and a dead process has none of them.
        peak, resident, address, mapped = (
            int(status.get(key, 0)) * 1024 for key in (b"VmHWM", b"VmRSS", b"VmSize", b"RssFile")
        )
        return Figures(
            cpu_seconds=cpu,
            peak_bytes=max(peak, resident),
            resident_bytes=resident,
            address_bytes=address,
            threads=threads,
            wants_to_run=b"R" in states or b"D" in states,
            gone=states == [b"Z"],
            mapped_bytes=mapped,
            parent=int(status[b"PPid"]),
        )

    def _from_psutil(self) -> Figures:
        import psutil

        try:
            process = psutil.Process(self._pid)
            with process.oneshot():
                times = process.cpu_times()
                cpu = times.user + times.system
                memory = process.memory_info()
                threads = process.num_threads()
                # Only a fork is asked for its parent, and Windows is slow to tell.
                parent = 0 if sys.platform == "win32" else process.ppid()
        except psutil.Error:
            return Figures()
        # Only Windows keeps a peak for a living process.
        peak = getattr(memory, "peak_wset", memory.rss)
        # These systems report a sleeping process as running, so its state tells nothing.
        return Figures(cpu, peak, memory.rss, memory.vms, threads, gone=False, parent=parent)


def _status(folder: str) -> dict[bytes, bytes]:
    """Return the fields that matter from the status file of a process or a thread."""
    with open(f"{folder}/status", "rb", buffering=0) as file:
        return dict(_STATUS.findall(file.read(2**14)))
