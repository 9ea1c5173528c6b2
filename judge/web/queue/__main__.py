"""Run the dispatcher until standard input ends, as it does when the server ends in any way."""

import os
import signal
import sys
import threading

from judge.web.logs import log_to_standard_error
from judge.web.site import start_django


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # Pages come first.
    log_to_standard_error()
    start_django()
    from judge.web.lti import background
    from judge.web.queue.dispatcher import Dispatcher

    told: list[bool | None] = [None]

    def tell(is_ready: bool) -> None:
        if told[0] != is_ready:
            told[0] = is_ready
            os.write(sys.stdout.fileno(), b"1" if is_ready else b"0")

    dispatcher = Dispatcher(tell)

    def stop(*_: object) -> None:
        dispatcher.stop.set()
        dispatcher.wake.set()

    def listen() -> None:
        while os.read(sys.stdin.fileno(), 4096):
            dispatcher.wake.set()
        stop()

    signal.signal(signal.SIGTERM, lambda *_: threading.Thread(target=stop).start())
    threading.Thread(target=listen, daemon=True).start()
    background.start(dispatcher.stop)
    dispatcher.run()


if __name__ == "__main__":
    main()
