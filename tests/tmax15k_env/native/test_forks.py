"""`fork()`: a sibling with the same files and shell state, or a refusal."""

import pytest
from contract import verifiers as v
from contract.suite import assert_reward
from serving.harness import SOLVE
from tmax15k_env import CannotFork, Capacity, Limits, Rollouts, read_records
from tmax15k_env.episode.lifecycle import Episode
from tmax15k_env.runtimes import open_runtime

WORK = r"""
mkdir -p "/opt/a b"; echo one > /opt/file; ln /opt/file /opt/twin; chown user /opt/file; chmod 4750 /opt/file
rm /usr/bin/sum; rm -r /app/batch; mkdir /app/batch; mkfifo /opt/pipe; touch -d 2001-01-01 /opt/file
pushd /usr; pushd /var; cd "/opt/a b"; umask 027; ulimit -Sn 999; unset HOSTNAME
export SHARED=$'two\nlines'; plain=1; declare -A table=([k]=v); declare -r fixed=2; PATH=/opt:$PATH
shopt -s extglob expand_aliases nullglob; set -o pipefail -o noclobber; trap 'echo caught' USR1
alias ll='ls -l'
eval 'twice() { case $1 in +(a)) echo $1$1;; esac; }'
"""
LOOK = r"""
stat -c '%n %U %a %h %Y %F' /opt/{file,twin}; cat /opt/twin; ls /usr/bin/sum /app/batch /opt
dirs; echo $OLDPWD; umask; ulimit -Sn; ulimit -Hn; env | sort; declare -p plain table fixed
shopt -p; set +o; trap -p; alias; twice aa
"""


async def test_a_fork_has_the_files_and_shell_state_and_then_goes_its_own_way(runtime, task):
    async with Episode(runtime, task) as parent:
        await parent.bash(WORK)
        before = (await parent.bash(LOOK)).text
        assert "aaaa" in before
        child = await parent.fork()
        grandchild = await child.fork()
        for episode in (parent, child, grandchild):
            assert (await episode.bash(LOOK)).text == before
        await child.bash(v.ADD_UP)
        assert_reward(await child.finish(), 1)
        assert_reward(await parent.finish(), 0)
    assert (await grandchild.bash("cat /opt/file /app/out.txt")).exit_code == 1
    assert (await grandchild.bash("exit")).text.count("same folder and environment") == 1


@pytest.mark.parametrize(
    ("command", "undo", "words"),
    [
        ("sleep 100 & sleep 0.1", "kill %1; wait", "background processes are running .sleep"),
        ("exec 3< /etc/passwd", "exec 3<&-", "descriptor 3"),
        ("touch /dev/shm/x", "rm /dev/shm/x", "/dev/shm"),
        ("ipcmk -M 10", "ipcrm -a", "System V"),
        ("mkdir /gone; cd /gone; rmdir /gone", "cd /", "could not write down its state"),
    ],
)
async def test_an_unfaithful_fork_is_refused_and_the_episode_goes_on(runtime, task, command, undo, words):
    async with Episode(runtime, task) as episode:
        await episode.bash(v.ADD_UP + command)
        with pytest.raises(CannotFork, match=words):
            await episode.fork()
        await episode.bash(undo)
        assert_reward(await (await episode.fork()).finish(), 1)
        assert_reward(await episode.finish(), 1)


async def test_a_fork_gets_no_new_disk_allowance(runtime, task):
    async with Episode(runtime, task, Limits(disk_bytes=20 << 20)) as parent:
        await parent.bash(f"{v.ADD_UP}head -c 15M /dev/zero > /opt/first; sleep 0.3")
        child = await parent.fork()
        await child.bash("head -c 15M /dev/zero > /opt/second; sleep 1")
        assert_reward(grade := await child.finish(), 0)
    assert "more than its limit" in grade.reason


async def test_an_engine_refuses_to_fork(task):
    async with open_runtime("docker") as docker, Episode(docker, task) as episode:
        await episode.bash(v.ADD_UP)
        with pytest.raises(CannotFork, match="only the native runtime"):
            await episode.fork()
        assert_reward(await episode.finish(), 1)


async def test_a_rollouts_fork_is_recorded_with_its_parents_steps(tasks, tmp_path):
    rollouts = Rollouts(tasks, records=tmp_path, capacity=Capacity(episodes=1), runtime="native")
    async with rollouts, rollouts.start("adder") as rollout:
        await rollout.bash("cd /app")
        async with rollout.fork(tags={"branch": 1}) as sibling:
            assert sibling.prompt == rollout.prompt
            await sibling.bash(SOLVE)
            assert (await sibling.finish()).value == 1
        assert (await rollout.finish()).value == 0
        with pytest.raises(CannotFork, match="over"):
            await rollout.fork().__aenter__()
    records = {record.id: record for record in read_records(tmp_path)}
    assert records.keys() == {rollout.id, sibling.id}
    assert [step.command for step in records[sibling.id].steps] == ["cd /app", SOLVE]
    assert records[sibling.id].tags == {"branch": "1", "forked_from": rollout.id}
