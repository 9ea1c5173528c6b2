"""Measure a living process's time and memory, as the kernel counts them."""

import contextlib
import os
import re
import sys
import time
from typing import NamedTuple

_STATUS = re.compile(rb"\n(State|PPid|Threads|VmHWM|VmRSS|VmSize|RssFile):\s+(\w+)")
_SHARED_MAPPING = re.compile(rb" rw.s .*(?:/dev/zero|/judge-scratch-)")


class Figures(NamedTuple):
    cpu_seconds: float = 0.0
    peak_bytes: int = 0
    resident_bytes: int = 0
    address_bytes: int = 0
    threads: int = 0
    wants_to_run: bool = False
    gone: bool = True
    mapped_bytes: int = 0
    """The resident part that is read from files, such as the machine code of a library."""
    parent: int = 0


class Gauge:
    def __init__(self, pid: int) -> None:
        self._pid = pid

    def figures(self) -> Figures:
        return self._from_proc() if sys.platform == "linux" else self._from_psutil()

    def forget_peak(self) -> None:
        """Start the peak again from the present size, where the system can."""
        if sys.platform == "linux":
            with contextlib.suppress(OSError), open(f"/proc/{self._pid}/clear_refs", "wb") as file:
                file.write(b"5")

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
        threads, states = int(status[b"Threads"]), [status[b"State"]]
        with contextlib.suppress(OSError):
            for thread in os.listdir(f"/proc/{self._pid}/task") if threads > 1 else ():
                states.append(_status(f"/proc/{self._pid}/task/{thread}")[b"State"])
        peak, resident, address, mapped = (
            int(status.get(key, 0)) << 10 for key in (b"VmHWM", b"VmRSS", b"VmSize", b"RssFile")
        )
        busy, gone = b"R" in states or b"D" in states, states == [b"Z"]
        peak, parent = max(peak, resident), int(status[b"PPid"])
        return Figures(cpu, peak, resident, address, threads, busy, gone, mapped, parent)

    def _from_psutil(self) -> Figures:
        import psutil

        try:
            process = psutil.Process(self._pid)
            with process.oneshot():
                cpu, memory = sum(process.cpu_times()[:2]), process.memory_info()
                threads = process.num_threads()
                # Only a fork is asked for its parent, and Windows is slow to tell.
                parent = 0 if sys.platform == "win32" else process.ppid()
        except psutil.Error:
            return Figures()
        peak = getattr(memory, "peak_wset", memory.rss)
        # These systems report a sleeping process as running, so its state tells nothing.
        return Figures(cpu, peak, memory.rss, memory.vms, threads, gone=False, parent=parent)


def _status(folder: str) -> dict[bytes, bytes]:
    with open(f"{folder}/status", "rb", buffering=0) as file:
        return dict(_STATUS.findall(file.read(2**14)))
