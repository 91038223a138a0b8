#!/usr/bin/env bash
# The native runtime as an ordinary user of this machine, which must have cgroup v1. Started by `./run test-user`.
# usage: user.sh [contract] [slurm]
set -euo pipefail
cd "$(dirname "$0")/../.."

USER_NAME=tmax15k-test
WORK=/var/tmp/$USER_NAME
BUNDLED=packages/tmax15k_env/src/tmax15k_env/bundled
CONTROLLERS=(memory pids cpu cpuacct)

as_user() {
    setpriv --reuid $USER_NAME --regid $USER_NAME "$1" \
        env -i -C $WORK/home HOME=$WORK/home PATH=$WORK/venv/bin:/usr/bin:/bin "${@:2}"
}

set_up() {
    mkdir -p $WORK
    useradd --create-home --home-dir $WORK/home $USER_NAME
    trap clean_up EXIT
    # The user may not be able to read the checkout, or the Python of its environment.
    uv venv --quiet --python /usr/bin/python3 $WORK/venv
    uv export --quiet --frozen --no-emit-workspace --no-hashes --no-dev --package tmax15k-env >$WORK/requirements
    env -u PYTHONPATH uv pip install --quiet --compile-bytecode --link-mode copy --python $WORK/venv \
        -r $WORK/requirements ./packages/gradecore ./packages/tmax15k_env pytest pytest-asyncio pytest-timeout
    git ls-files -z tests pyproject.toml | tar -cf - --null -T - | tar -xf - -C $WORK/home
    # As the guide to runtimes tells an administrator to.
    for controller in "${CONTROLLERS[@]}"; do
        install -d -o $USER_NAME "/sys/fs/cgroup/$controller/tmax15k-user-$(id -u $USER_NAME)"
    done
}

clean_up() {
    for controller in "${CONTROLLERS[@]}"; do
        find "/sys/fs/cgroup/$controller/tmax15k-user-$(id -u $USER_NAME)" -depth -type d -delete || true
    done
    userdel $USER_NAME
    rm -rf $WORK
}

contract() {
    local socket=${DOCKER_HOST:-unix:///var/run/docker.sock}
    # The engine only builds the task and hands over its image.
    as_user "--groups=$(stat -c %g "${socket#unix://}")" DOCKER_HOST="$socket" pytest -q -p no:cacheprovider \
        tests/tmax15k_env/test_contract_on_native.py tests/tmax15k_env/native
}

slurm() {
    tmax15k demo --out $WORK/tasks >/dev/null
    tmax15k export --tasks $WORK/tasks --out $WORK/home/export
    cp tests/hosts/slurm_trainer.py $WORK/home/train.py
    cp -r $BUNDLED $WORK/home/bundled
    # The job script is the guide's own.
    sed -n '/^#!\/bin\/bash/,/^```/{/^```/q;p}' docs/guides/slurm.md >$WORK/home/job.sh
    chown -R $USER_NAME: $WORK/home
    # With no network, and with every engine's socket out of sight.
    unshare --net --mount --pid --fork --mount-proc bash tests/hosts/slurm.sh $WORK $USER_NAME
}

set_up
[ $# != 0 ] || set -- contract slurm
for part; do
    case $part in
    contract | slurm) $part ;;
    *) echo "no part $part; there are contract and slurm" && exit 2 ;;
    esac
done
