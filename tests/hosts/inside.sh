#!/usr/bin/env bash
# In the guest: each runtime and engine in turn, started as its own manual says, with nothing set for tmax15k.
# usage: inside.sh [ENGINE...] [-- PYTEST_ARGUMENTS]
set -u
cd /checkout
printf '/checkout/packages/%s/src\n' gradecore tmax15k_env >/usr/local/lib/python3.13/dist-packages/checkout.pth
printf '#!/bin/sh\nexec python3 -m tmax15k_env "$@"\n' >/usr/local/bin/tmax15k
chmod +x /usr/local/bin/tmax15k
python3 -m compileall -qq packages/gradecore packages/tmax15k_env
BUNDLED=/checkout/packages/tmax15k_env/src/tmax15k_env/bundled
failures=0

as_root() { (cd ~ && "$@"); }
as_user() { systemd-run --quiet --user --machine user@ --pipe --wait "$@" </dev/null 2>&1 | cat; return "${PIPESTATUS[0]}"; }

# expect CODE WHAT COMMAND...
expect() {
    "${@:3}"
    local code=$?
    if [ $code = "$1" ]; then echo "PASSED $engine: $2"; else echo "FAILED $engine: $2 (exit code $code)"; failures=1; fi
}

play() {
    local as=$1 client=$2 runtime=docker
    [[ $engine != *native ]] || runtime=native
    $as rm -rf tasks
    $as tmax15k curate $BUNDLED
    expect 0 build $as tmax15k build sales-totals --base ubuntu:22.04=tmax15k-base:bookworm
    expect 0 doctor $as tmax15k doctor --runtime $runtime
    expect 0 "a solved episode" $as tmax15k run --runtime $runtime sales-totals --script $BUNDLED/sales-totals/solution/solve.sh
    expect 1 "an empty episode" $as tmax15k run --runtime $runtime sales-totals
    expect 0 "nothing is left" test -z "$($as $client ps --all --quiet 2>&1; $as $client volume ls --quiet 2>&1)"
    expect 0 pytest $as sh -c 'cd /checkout && exec python3 -m pytest -q -p no:cacheprovider "$@"' sh "${@:3}"
}

log_in() {
    loginctl enable-linger user
    systemctl start "user@$(id -u user).service"
}

start_rootless_docker() {
    log_in
    # Debian keeps these off the search path, and they expect `docker` beside them.
    ln -sf /usr/share/docker.io/contrib/dockerd-rootless*.sh /usr/bin
    as_user sh -c 'PATH=$PATH:/usr/sbin dockerd-rootless-setuptool.sh install' | tail -n 3
}

engines=()
while [ $# != 0 ] && [ "$1" != -- ]; do engines+=("$1"); shift; done
shift
[ ${#engines[@]} != 0 ] || engines=(native rootless-native docker rootless-docker podman rootless-podman)
CONTRACT=tests/tmax15k_env/test_contract_on_docker.py
whole=("$@") sample=("$@") native=("$@")
if [ $# = 0 ]; then
    native=(tests/tmax15k_env/test_contract_on_native.py tests/tmax15k_env/native/test_isolation.py -k 'Native or looser')
    whole=("$CONTRACT")
    sample=("$CONTRACT" -k 'guards_hold or G13_exhaustion or dies or outside or removed or leaves_nothing or G6')
fi

for engine in "${engines[@]}"; do
    echo "== $engine"
    case $engine in
    native)
        systemctl start docker
        play as_root docker "${native[@]}"
        systemctl stop docker.socket docker
        ;;
    rootless-native)
        start_rootless_docker
        play as_user docker "${native[@]}"
        as_user systemctl --user disable --now docker
        ;;
    docker)
        systemctl start docker
        log_in
        expect 0 "a user outside the group is told" grep -q "group docker" <(as_user tmax15k doctor --runtime docker)
        play as_root docker "${whole[@]}"
        systemctl stop docker.socket docker
        ;;
    rootless-docker)
        start_rootless_docker
        play as_user docker "${sample[@]}"
        as_user systemctl --user disable --now docker
        ;;
    podman)
        systemctl start podman.socket
        play as_root podman "${sample[@]}"
        systemctl stop podman.socket podman
        ;;
    rootless-podman)
        log_in
        as_user systemctl --user start podman.socket
        play as_user podman "${sample[@]}"
        as_user systemctl --user stop podman.socket podman
        ;;
    *)
        echo "no engine $engine; there are native, rootless-native, docker, rootless-docker, podman and rootless-podman"
        failures=1
        ;;
    esac
done
exit $failures
