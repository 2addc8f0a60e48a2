"""Ordered maps over threads and processes that read only a little ahead, so memory stays flat."""

import gc
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from typing import Any, TypeVar

from catscore._errors import CatscoreError
from catscore._prints import prints_diverted

T = TypeVar("T")
R = TypeVar("R")
Load = Callable[[T], float]

_task: Callable[[Any], Any]  # Set in each worker process, so that it is not sent with every item.


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, 61)  # Windows allows a pool no more.


def in_threads(task: Callable[[T], R], items: Iterable[T], threads: int) -> Iterator[R]:
    from concurrent.futures import ThreadPoolExecutor

    pool = ThreadPoolExecutor(threads)
    return _in_order(pool, lambda item: pool.submit(task, item), items, 4 * threads, lambda _: 1)


def in_processes(task: Callable[[T], R], items: Iterable[T], workers: int, load: Load[T]) -> Iterator[R]:
    """`load` says how many ordinary items one weighs."""
    from concurrent.futures import ProcessPoolExecutor

    pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(task,))
    # Submitting may start a worker, which imports for a while before `_start_worker` runs.
    submit = _ctrl_c_held()(lambda item: pool.submit(_work, item))
    try:
        yield from _in_order(pool, submit, items, 3 * workers, load)
    except BrokenExecutor:
        raise CatscoreError("a worker process died; --workers 1 scores in this process") from None


def _in_order(
    pool: Executor, submit: Callable[[T], Future[R]], items: Iterable[T], ahead: int, load: Load[T]
) -> Iterator[R]:
    pending: deque[tuple[Future[R], float]] = deque()
    try:
        for item in items:
            pending.append((submit(item), load(item)))
            while sum(own for _, own in pending) >= ahead:
                yield pending.popleft()[0].result()
        while pending:
            yield pending.popleft()[0].result()
    finally:
        pool.shutdown(cancel_futures=True)


@contextmanager
def _ctrl_c_held() -> Iterator[None]:
    """A process that starts meanwhile inherits this, and so never sees Ctrl-C."""
    if sys.platform == "win32":
        from ctypes import windll

        windll.kernel32.SetConsoleCtrlHandler(None, True)
        try:
            yield
        finally:
            windll.kernel32.SetConsoleCtrlHandler(None, False)
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(task: Callable[[Any], Any]) -> None:
    global _task  # noqa: PLW0603
    _task = task
    gc.set_threshold(500_000)  # The caches are many objects that all stay.
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(item: Any) -> Any:
    with prints_diverted():
        return _task(item)
