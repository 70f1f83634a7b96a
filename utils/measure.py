"""What a command costs, in figures that other load on the machine disturbs little."""

import contextlib
import os
import re
import select
import shlex
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Callable, Iterator, Optional, Sequence, Union

from lsp import Client

Command = Sequence[Union[str, Path]]


@dataclass(order=True)
class Cost:
    seconds: float  # of CPU, in all processes
    megabytes: float  # at the peak, in all processes together
    waited: float  # seconds on the clock, which other load does disturb


def family_of(pid: int) -> Iterator[int]:
    """A process and those below it."""
    yield pid
    with contextlib.suppress(OSError):
        for child in Path(f"/proc/{pid}/task/{pid}/children").read_text().split():
            yield from family_of(int(child))


def megabytes_of(pid: int) -> float:
    """Counts pages that processes share once."""
    try:
        own = re.search(r"^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text(), re.M)
    except OSError:
        return 0
    return int(own[1]) / 1024 if own else 0


def cost(command: Command, status: int = 0, output: Optional[IO[str]] = None) -> Cost:
    """Fails if the exit status exceeds `status`: a run that broke off would look fast."""
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(command, stdout=output or subprocess.DEVNULL, stderr=errors)
        began, peak, pause = time.monotonic(), 0.0, 0.002
        with open(os.pidfd_open(process.pid), "rb", buffering=0) as end:
            while not select.select([end], [], [], pause := min(pause * 1.5, 0.5))[0]:
                peak = max(peak, sum(map(megabytes_of, family_of(process.pid))))
        _, outcome, usage = os.wait4(process.pid, 0)
        waited = time.monotonic() - began
        process.returncode = os.waitstatus_to_exitcode(outcome)
        if not 0 <= process.returncode <= status:
            errors.seek(0)
            raise SystemExit(f"{shlex.join(map(str, command))} failed:\n"
                             + errors.read(2000).decode(errors="replace"))
    return Cost(usage.ru_utime + usage.ru_stime, max(peak, usage.ru_maxrss / 1024), waited)


def side_by_side(commands: Sequence[Command], runs: int, status: int = 0,
                 before: Callable[[], None] = lambda: None) -> list[Cost]:
    """Takes turns, and keeps each command's fastest run."""
    def run(command: Command) -> Cost:
        before()
        return cost(command, status)

    rounds = [list(map(run, commands)) for _ in range(runs)]
    return [min(costs) for costs in zip(*rounds)]


def instructions(command: Command) -> int:
    with tempfile.TemporaryDirectory() as directory:
        cost(["valgrind", "--tool=cachegrind", "--cache-sim=no", "--trace-children=yes",
              f"--cachegrind-out-file={directory}/%p", *command])
        return sum(int(path.read_text().rpartition("summary:")[2])
                   for path in Path(directory).iterdir())


def seconds_so_far(pid: int) -> float:
    """Reads the CPU clock of another process, which counts the threads that have ended too."""
    return time.clock_gettime((~pid << 3) | 2)  # as clock_getcpuclockid(3) names it


def edit_seconds(server: Client, text: str) -> float:
    """The CPU time in which a language server answers an edit, and gives the file's hints."""
    def so_far() -> float:
        return sum(map(seconds_so_far, family_of(server.process.pid)))

    before = so_far()
    server.edit(text)
    server.hints(0, text.count("\n"))
    return so_far() - before


def answer_seconds(command: Command, lines: Sequence[str]) -> Iterator[tuple[str, float]]:
    """Sends each line to one process, and yields its answer and the CPU time that took."""
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          text=True) as process:
        assert process.stdin and process.stdout

        def when_idle() -> float:
            # The kernel brings the figure up to date when the process stops running.
            while Path(f"/proc/{process.pid}/stat").read_text().rpartition(")")[2][1] in "RD":
                time.sleep(0.0005)
            return seconds_so_far(process.pid)

        for line in filter(str.strip, lines):
            before = when_idle()
            print(line, file=process.stdin, flush=True)
            yield process.stdout.readline(), when_idle() - before
