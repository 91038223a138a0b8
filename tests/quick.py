"""The pytest plugin that gives the mark `quick`, orders the tests, and spares them work that checks nothing.

A test is quick unless it uses one of `SLOW_FIXTURES`, itself or through another fixture, or is marked `slow`.
"""

import gc
import sys
from unittest import mock

import pytest

SLOW_FIXTURES = {
    *("base_image", "cluster", "docker", "prepared", "runtime"),  # an engine
    *("hub", "provider", "tmax15k"),  # a command in a process of its own, or a provider's SDK
    "new_page",  # a browser
    "repository",  # an install
}
NO_ENGINE = "unix:///dev/null/a-quick-test-has-no-engine--use-base_image-or-mark-it-slow"

# Inspect, Ray and the providers' SDKs hold a million objects, which the default would scan again and again.
gc.set_threshold(50_000, 20, 20)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if SLOW_FIXTURES.isdisjoint(item.fixturenames) and not item.get_closest_marker("slow"):
            item.add_marker("quick")
    # The longest tests come first, so that no worker is left alone with one at the end.
    items.sort(key=lambda item: (is_quick(item), item.path.parent.name != "workspace"))


def is_quick(item):
    return item.get_closest_marker("quick") is not None


@pytest.fixture(autouse=True)
def _no_engine_if_quick(request, monkeypatch):
    """A quick test finds no engine, so one that needs it fails everywhere, not only where there is none."""
    if is_quick(request.node):
        monkeypatch.setenv("DOCKER_HOST", NO_ENGINE)


@pytest.fixture(scope="session", autouse=True)
def _undrawn_display():
    """With `display="none"` Inspect still lays out its tables, which is most of the cost of a small eval."""
    # The wider runs have no Inspect.
    if (console := sys.modules.get("rich.console")) is None:
        yield
        return
    draw = console.Console.print

    def unless_quiet(console, *objects, **options):
        if not console.quiet:
            draw(console, *objects, **options)

    with mock.patch.object(console.Console, "print", unless_quiet):
        yield
