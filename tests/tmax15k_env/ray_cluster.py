"""A real Ray cluster on loopback, with usage reporting and the dashboard off."""

import contextlib
import os
import secrets
import tempfile
from pathlib import Path
from unittest import mock

import psutil

# Ray reads these as it is imported, here and in every process that joins.
os.environ.update(
    RAY_AUTH_MODE="token",
    RAY_AUTH_TOKEN=secrets.token_hex(),
    RAY_USAGE_STATS_ENABLED="0",
    # Otherwise Ray swaps 127.0.0.1 for the machine's outer address.
    RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",
    # A call after `shutdown` would start a cluster with none of these precautions.
    RAY_ENABLE_AUTO_CONNECT="0",
    RAY_memory_monitor_refresh_ms="0",
)


@contextlib.contextmanager
def two_nodes(first_engine, second_engine):
    # First, as it too sets what Ray reads.
    import ray
    from ray.cluster_utils import Cluster
    from tmax15k_env.sandbox.ray.connection import join

    assert ray.util.get_node_ip_address() == "127.0.0.1"
    # Not under pytest's folder, whose path is too long for Ray's sockets.
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        # Without this file the head asks the clouds' metadata services where it is, even with reporting off.
        Path(folder, "ray_bootstrap_config.yaml").write_text("{}")
        cluster = Cluster()
        try:
            with mock.patch.dict(os.environ, HOME=folder, RAY_TMPDIR=folder):
                add_node(cluster, first_engine, include_dashboard=False, no_monitor=True)
            # With both nodes on one address, an older Ray may attach this process to the one that is killed.
            join(cluster.address)
            add_node(cluster, second_engine)
            yield cluster
        finally:
            ray.shutdown()
            cluster.shutdown()


def add_node(cluster, engine, runtime="docker", **options):
    variables = {"DOCKER_HOST": engine, "TMAX15K_RUNTIME": runtime}
    return cluster.add_node(env_vars=variables, include_log_monitor=False, **options)


def processes(node):
    started = [psutil.Process(each.process.pid) for group in node.all_processes.values() for each in group]
    return [*started, *(child for process in started for child in process.children(recursive=True))]


def kill(cluster, node):
    """As if its machine had lost power, but for its engine."""
    for process in processes(node):
        with contextlib.suppress(psutil.NoSuchProcess):
            process.kill()
    cluster.remove_node(node, allow_graceful=False)
