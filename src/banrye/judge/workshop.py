"""What all the files of one run share: settings, toolchains, problems and the floor."""

import threading

from banrye.home import cache
from banrye.home.settings import load_settings
from banrye.judge.examinee import Examinee
from banrye.judge.library import Library
from banrye.judge.pacing import Floor, Stop
from banrye.judge.rules import allowance
from banrye.runner.building import Program
from banrye.runner.scratch import remove_abandoned
from banrye.runner.toolbox import Toolbox
from banrye.subjects import Subject

_FLOOR = Floor()  # one for the process, since its runs all share one machine


class Workshop:
    """Setting `stop` ends every process of the run, and its work raises Cancelled."""

    def __init__(
        self, time_factor: float | None = None, stop: threading.Event | None = None
    ) -> None:
        settings = load_settings()
        self.settings = settings._replace(time_factor=time_factor or settings.time_factor)
        self.stop = Stop(stop)
        self.toolbox = Toolbox(self.settings, self.stop)
        self.library = Library(self.toolbox)

    def examinee(self, program: Program, subject: Subject) -> Examinee:
        allowed = allowance(subject, program.toolchain, self.settings)
        return Examinee(program, subject, allowed, _FLOOR, self.stop)

    def tidy_up(self) -> None:
        cache.trim(self.settings.cache_mb)
        remove_abandoned()
