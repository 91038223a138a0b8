#!/bin/bash
# Grades a script as TMax does: in a plain container that still holds the hidden files, by the task's test.sh.
# The task is the bundled sales-totals, which must be built in ./tasks. It needs the docker command.
set -euo pipefail
script=${1:?usage: examples/stock_verifier.sh SCRIPT}
built=tasks/sales-totals
shipped=$(dirname "$0")/../packages/tmax15k_env/src/tmax15k_env/bundled/sales-totals
[ -f $built/build.json ] || {
    echo "The task is not built in $built. Do steps 1 to 3 of docs/tutorials/first-task.md first." >&2
    exit 2
}

image=$(python3 -c 'import json, sys; print(json.load(sys.stdin)["image"])' <$built/build.json)
container=$(docker run --detach --network none "$image" sleep 600)
trap 'docker rm --force "$container" >/dev/null' EXIT
docker cp - "$container:/" <$built/truth.tar # What `tmax15k build` took out.

docker exec --interactive "$container" bash <"$script" || true
docker cp "$shipped/tests/." "$container:/tests"
docker exec "$container" bash /tests/test.sh >/dev/null
echo "reward $(docker exec "$container" cat /logs/verifier/reward.txt)"
