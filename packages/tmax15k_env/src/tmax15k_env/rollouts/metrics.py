"""Prometheus metrics."""

from gradecore import Reward, Ungraded
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from tmax15k_env.rollouts.admission import Admission
from tmax15k_env.rollouts.records import Recorder

_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 120, 300, 600)


class Metrics:
    def __init__(self, admission: Admission, recorder: Recorder | None) -> None:
        self.registry = CollectorRegistry()
        ProcessCollector(registry=self.registry)
        self.start = self._histogram("start", "From a rollout's arrival to its ready sandbox", "sandbox")
        self.command = self._histogram("command", "A command")
        self.grade = self._histogram("grade", "A grade")
        self._rewards = self._counter("rewards", "Graded episodes", "reward", "trust")
        self._ungraded = self._counter("ungraded", "Episodes that ended with no grade", "cause", "task")
        gauges = {
            "episodes_running": ("Episodes that hold a place", lambda: admission.running),
            "episodes_waiting": ("Episodes that wait for a place", lambda: admission.waiting),
            "episodes_capacity": ("Places", lambda: admission.places),
            "sandboxes_warm": ("Sandboxes started ahead of need", lambda: admission.warm),
            "records_lost": (
                "Episodes that could not be recorded",
                lambda: recorder.failures if recorder else 0,
            ),
        }
        for name, (summary, read) in gauges.items():
            Gauge(f"tmax15k_{name}", summary, registry=self.registry).set_function(read)

    def count(self, task_id: str, grade: Reward | Ungraded) -> None:
        if isinstance(grade, Reward):
            self._rewards.labels(
                "partial" if 0 < grade.value < 1 else f"{grade.value:g}", grade.details["trust"]
            ).inc()
        else:
            self._ungraded.labels(grade.cause.value, task_id).inc()

    def _histogram(self, name: str, summary: str, *labels: str) -> Histogram:
        return Histogram(f"tmax15k_{name}_seconds", summary, labels, registry=self.registry, buckets=_SECONDS)

    def _counter(self, name: str, summary: str, *labels: str) -> Counter:
        return Counter(f"tmax15k_{name}", summary, labels, registry=self.registry)
