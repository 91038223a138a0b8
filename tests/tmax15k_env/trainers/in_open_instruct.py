"""Stands for a training script: it makes a pool of Ray actors from the registry, and steps them as one does.

Takes a task's id and each rollout's commands as JSON. Prints the last step of each.
"""

import json
import sys
from dataclasses import asdict

import ray
from open_instruct.environments import EnvCall, EnvironmentPool
from open_instruct.environments.tools.tools import TOOL_REGISTRY

task_id, scripts, *added = sys.argv[1:]
ray.init(address="local", num_cpus=2, include_dashboard=False, _node_ip_address="127.0.0.1")
config = TOOL_REGISTRY["tmax15k"](run="open-instruct")
pool = EnvironmentPool.remote(
    pool_size=1, actor_class=config.tool_class, **asdict(config), call_name="tmax15k"
)
found = []
for commands in json.loads(scripts):
    actor, tools = ray.get(pool.acquire_reset.remote({"max_steps": 3, "task_id": task_id}))
    assert "COMPLETE_TASK" in ray.get(actor.get_tool_call_format_error_message.remote())
    for command in commands:
        call = EnvCall(id="1", name=tools[0]["function"]["name"], args={"command": command})
        step = ray.get(actor.step.remote(call))
    found.append([step.reward, step.done, ray.get(actor.state.remote()).step_count])
    assert ray.get(actor.get_metrics.remote())["ungraded"] == 0
    ray.get(pool.release.remote(actor))
ray.shutdown()
print(json.dumps({"steps": found, "added": added}))
