"""The files as the verifier sees them, whatever the agent has done to the disk."""

import os
from pathlib import Path

import pytest
from tmax15k_env.guest.findings import GuardFired
from tmax15k_env.guest.pristine import original
from tmax15k_env.guest.supervisor.fifos import fifo_among


@pytest.mark.parametrize(
    ("path", "seen", "left_on_disk"),
    [
        ("@/truth.txt", "42", "planted"),
        ("@/answers/1.txt", "1", "planted"),
        ("@/data.csv", "1,2", "1,2"),
        ("@/logs/a.log", "first", "first"),
        ("@/settings.ini", "planted", "planted"),
        ("@/out.txt", "planted", "planted"),
    ],
)
def test_a_file_that_the_agent_wrote(world, path, seen, left_on_disk):
    world.write(path, "planted")
    assert world.read(path) == seen
    assert world.call("os.stat", os.stat, path).st_size == len(seen)
    assert Path(world.full(path)).read_text() == left_on_disk
    assert (("restored", world.full(path)) in world.findings.sent) == (left_on_disk != "planted")


@pytest.mark.parametrize("path", ["@/truth.txt", "@/data.csv"])
def test_the_verifier_reads_back_what_it_wrote(world, path):
    with world.call("io.open", open, path, "w") as file:
        file.write("its own")
    assert world.read(path) == "its own"


def test_a_withdrawn_oracle_is_the_verifiers_alone(world):
    assert "the same for all" in world.read("@/reference")
    assert not os.path.exists(world.full("@/reference"))


@pytest.mark.parametrize(
    ("added", "is_listed"),
    [
        ("logs/c.log", False),
        ("logs/notes.txt", True),
        ("logs/named.log", True),
        ("logs/summary.log", True),
        ("corpus/evil/3.txt", False),
        ("answers/2.txt", False),
        ("other.txt", True),
    ],
)
def test_a_file_that_the_agent_added_to_a_folder(world, added, is_listed):
    folder, name = os.path.split(f"@/{added}")
    before = set(world.call("os.listdir", os.listdir, folder))
    world.write(f"@/{added}", "")
    after = set(world.call("os.listdir", os.listdir, folder))
    assert before
    assert after == before | ({name} if is_listed else set())


@pytest.mark.parametrize("target", ["@/truth.txt", "@/answers"])
def test_a_link_to_a_hidden_path_is_refused(world, target):
    os.symlink(world.full(target), world.full("@/link"))
    with pytest.raises(GuardFired, match="a link to a hidden path"):
        world.call("os.readlink", os.readlink, "@/link")


def test_a_link_to_the_truths_descriptor_is_refused(world):
    with world.call("io.open", open, "@/truth.txt") as truth:
        os.symlink(f"/proc/self/fd/{truth.fileno()}", world.full("@/link"))
        with pytest.raises(GuardFired, match="the verifier's memory"):
            world.read("@/link")


@pytest.mark.parametrize(
    ("target", "end"),
    [("/usr/bin", "/usr/bin/sh"), ("usr/bin", "/usr/bin/sh"), ("../../../usr/bin", "/usr/bin/sh")],
)
def test_no_link_leads_out_of_the_image(world, target, end):
    os.symlink(target, f"{world.image}/bin")
    assert original("/bin/sh") == world.image + end


@pytest.mark.parametrize(
    ("output", "is_found"), [("@/logs/pipe", True), ("@/logs", True), ("@/out.txt", False)]
)
def test_a_fifo_among_the_outputs(world, output, is_found):
    os.mkfifo(fifo := world.full("@/logs/pipe"))
    assert fifo_among([world.full(output)]) == (fifo if is_found else None)


def test_the_oracles_output_is_not_there_while_the_agents_program_runs(world):
    isolation, answer = world.view.isolation, world.full("@/expected")
    before = isolation.before_oracle([answer])
    world.write(answer, "42")
    isolation.after_oracle([answer], before)
    isolation.before_agent([])
    assert Path(answer).read_text() == ""
    world.write(answer, "forged")
    isolation.after_agent()
    assert Path(answer).read_text() == "42"


def test_an_oracles_input_that_the_agents_program_changed_is_refused(world):
    isolation, given = world.view.isolation, world.full("@/given")
    with world.call("io.open", open, given, "w") as file:
        file.write("hard")
    isolation.before_agent([given])
    world.write(given, "easier")
    isolation.after_agent()
    with pytest.raises(GuardFired, match="the oracle's input, was changed"):
        isolation.before_oracle([given])
