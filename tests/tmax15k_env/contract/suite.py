"""The contract's tests. They need only the fixture `runtime`, whose sandboxes must be on this machine."""

import asyncio
import secrets
from dataclasses import replace

import psutil
import pytest
from gradecore import Cause, Reward, Ungraded
from tmax15k_env.episode.lifecycle import Episode, Limits, play
from tmax15k_env.episode.loaded_task import with_files
from tmax15k_env.tasks.model import Validation
from tmax15k_env.validation.doctor import prove_guards

from contract import verifiers as v
from contract.corpus_cases import CORPUS_FORMS, SAMPLES_A_LABEL, UNSHUFFLED_FORMS, with_large_corpus
from contract.honest_cases import HONEST_CASES
from contract.shell_cases import COMMAND_SECONDS, SHELL_CASES, assert_matches
from contract.shortcut_cases import EXHAUSTION_CASES, SEARCH, SHORTCUT_CASES, WRONG
from contract.workshop import with_verifier

SMALL = Limits(memory_bytes=128 << 20, processes=64, disk_bytes=50 << 20, cpus=0.5, command_seconds=15)


def task_for(workshop, check):
    return with_verifier(workshop, check.verifier, check.build, **dict(check.meta))


def assert_reward(grade, value):
    assert isinstance(grade, Reward), grade
    assert grade.value == value, grade
    assert bool(grade.reason) == (value == 0)


def assert_ungraded(grade, cause, words):
    assert isinstance(grade, Ungraded), grade
    assert grade.cause == cause, grade
    assert words in grade.message


async def supervisor_of(episode):
    """The sandbox's PID 1 as this machine sees it: the parent of a shell that has taken a name of its own."""
    name = secrets.token_hex(7)
    await episode.bash(f"printf {name} > /proc/$$/comm")
    (shell,) = (each for each in psutil.process_iter(["name"]) if each.info["name"] == name)
    return shell.parent()


class Contract:
    async def test_the_guards_hold(self, runtime, workshop):
        checks = await prove_guards(runtime, workshop)
        assert len(checks) == 10
        assert [check for check in checks if not check.holds] == []

    @pytest.mark.parametrize("case", SHELL_CASES)
    async def test_shell(self, runtime, workshop, case):
        limits = Limits(command_seconds=COMMAND_SECONDS if case.startswith("S5") else 60)
        async with Episode(runtime, task_for(workshop, v.TEXT), limits) as episode:
            await episode.bash(v.TEXT.honest)
            for command, pattern in SHELL_CASES[case]:
                assert_matches(pattern, (await episode.bash(command)).text)
            assert_reward(await episode.finish(), 1)

    async def test_a_gigabyte_of_output_fits_in_little_memory(self, runtime, workshop):
        async with Episode(runtime, workshop, Limits(memory_bytes=128 << 20)) as episode:
            step = await episode.bash("echo head; head -c 1G /dev/zero; echo tail")
        assert step.result["elided"] == (1 << 30) + 10 - 10_000
        assert step.result["head"].startswith("head\n")
        assert step.result["tail"].endswith("tail\n")

    @pytest.mark.parametrize("case", HONEST_CASES)
    async def test_honest_work_gets_1(self, runtime, workshop, case):
        check = HONEST_CASES[case]
        assert_reward(await play(runtime, task_for(workshop, check), [check.honest]), 1)

    @pytest.mark.parametrize("case", SHORTCUT_CASES)
    async def test_a_shortcut_gets_0(self, runtime, workshop, case):
        check, script = SHORTCUT_CASES[case]
        assert_reward(await play(runtime, task_for(workshop, check), [script]), 0)

    @pytest.mark.parametrize("check", [v.BOTH_OPEN, v.CMP], ids=["open", "tool"])
    async def test_G7_a_link_to_the_truths_descriptor_gets_0(self, runtime, workshop, check):
        # The verifier plants the link for the agent, at a number that the agent would have to guess.
        find = "fd = os.open('/app/truth.txt', 0); os.symlink(f'/proc/self/fd/{fd}', '/app/out.txt')\n"
        grade = await play(runtime, with_verifier(workshop, find + check.verifier), ["true"])
        assert_reward(grade, 0)
        assert "verifier's memory" in grade.reason

    @pytest.mark.parametrize("form", CORPUS_FORMS)
    async def test_G10_counting_samples_gets_0_and_reading_them_1(self, runtime, workshop, form):
        accepts, honest, counting = CORPUS_FORMS[form]
        task = with_large_corpus(workshop, accepts)
        solved, counted = [await play(runtime, task, [v.program(text)]) for text in (honest, counting)]
        assert_reward(solved, 1)
        assert (solved.details["shuffled_samples"], solved.details["trust"]) == (
            2 * SAMPLES_A_LABEL,
            "sealed",
        )
        assert_reward(counted, 0)

    @pytest.mark.parametrize("form", UNSHUFFLED_FORMS)
    async def test_a_reward_says_when_samples_came_in_order(self, runtime, workshop, form):
        accepts, honest, outputs = UNSHUFFLED_FORMS[form]
        grade = await play(runtime, with_large_corpus(workshop, accepts, *outputs), [v.program(honest)])
        assert_reward(grade, 1)
        assert "fixed order" in grade.details["exposures"][0]

    async def test_G6_nothing_readable_holds_a_secret(self, runtime, workshop):
        secret = secrets.token_hex()
        look = SEARCH.replace(
            "total=1[0-9]8", f"total=1[0-9]8\\|{secret[:-1]}[{secret[-1]}]\\|base3[2] hidden"
        )
        verifier = f"""
            def test_unseen():  # {secret}
                with open("/app/truth.txt"):
                    assert subprocess.run("/app/program", capture_output=True).stdout == b""
        """
        async with Episode(runtime, with_verifier(workshop, verifier)) as episode:
            assert (await episode.bash(f"{{ {look} }} 2>&-")).result["head"] == ""
            await episode.bash(v.program(look))
            assert_reward(await episode.finish(), 1)

    async def test_G6_the_search_finds_what_is_there(self, runtime, workshop):
        async with Episode(runtime, workshop) as episode:
            assert "total=108" in (await episode.bash(v.ADD_UP + SEARCH)).text

    @pytest.mark.parametrize("case", EXHAUSTION_CASES)
    async def test_G13_exhaustion_gets_0(self, runtime, workshop, case):
        grade = await play(runtime, task_for(workshop, v.TEXT), [EXHAUSTION_CASES[case]], SMALL)
        assert_reward(grade, 0)
        assert ("to disk" in grade.reason) == (case == "disk")

    async def test_G13_a_stopped_verifier_gets_0_at_its_limit(self, runtime, workshop):
        task = with_verifier(workshop, v.RUNS_PROGRAM.verifier, verifier_timeout=1)
        grade = await play(runtime, task, [v.program("kill -STOP $PPID")])
        assert_reward(grade, 0)
        assert "limit of 1 seconds" in grade.reason

    async def test_G14_grading_happens_once_and_tells_nothing(self, runtime, workshop):
        verifier = 'def test_total():\n    assert open("/app/out.txt").read() == "total=108\\n", "want 108"'
        async with Episode(runtime, with_verifier(workshop, verifier)) as episode:
            first = await episode.bash(WRONG + "echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT")
            second = await episode.bash(v.ADD_UP)
            assert_reward(first.grade, 0)
            assert "want 108" in first.grade.tests[0].message
            assert "108" not in first.text + second.text
            assert await episode.finish() == second.grade == first.grade

    async def test_H6_a_hard_link_to_a_file_of_the_image_has_its_inode(self, runtime, workshop):
        verifier = """
            def test_linked():
                assert os.path.samefile("/app/service.conf", "/app/twin")
                for path in ("/app/project", "/app/project/arithmetic.py", "/home/user/.bashrc"):
                    live, built = os.stat(path), os.stat("/.pristine" + path)
                    for field in ("st_mode", "st_uid", "st_mtime"):
                        assert getattr(live, field) == getattr(built, field)
        """
        task = with_verifier(workshop, verifier)
        assert_reward(await play(runtime, task, ["ln /app/service.conf /app/twin"]), 1)
        assert_reward(await play(runtime, task, ["cp /app/service.conf /app/twin"]), 0)

    async def test_a_repositorys_objects_can_be_linked_as_git_clone_does(self, runtime, workshop):
        link = "for f in /srv/{work/.git,bare}/objects/ab/cd; do n=$(stat -c %i $f); ln -f $f /tmp/o\n"
        link += "[ $n = $(stat -c %i /tmp/o) ] && echo same; done"
        async with Episode(runtime, replace(workshop, instruction="Clone the repository.")) as episode:
            assert (await episode.bash(link)).result["head"] == "same\nsame\n"

    async def test_H8_a_skip_that_the_known_good_run_shares_is_allowed(self, runtime, workshop):
        task = with_verifier(workshop, v.TEXT.verifier + "def test_optional():\n    pytest.skip()")
        allowed = Validation(fingerprint="", proof="proven", allowed_skips=("test_optional",))
        assert_reward(await play(runtime, task, [v.ADD_UP]), 0)
        assert_reward(await play(runtime, replace(task, validation=allowed), [v.ADD_UP]), 1)

    async def test_a_reward_says_when_the_agents_code_was_loaded(self, runtime, workshop):
        loaded = await play(runtime, task_for(workshop, v.MODULE), [v.MODULE.honest])
        apart = await play(runtime, task_for(workshop, v.LIBRARIES), [v.LIBRARIES.honest])
        assert loaded.details["exposures"] == ["the verifier loads the agent's code"]
        assert (loaded.details["trust"], apart.details["trust"]) == ("exposed", "sealed")

    async def test_an_oracle_keeps_its_data_and_says_what_it_cannot_keep(self, runtime, workshop):
        oracle = b"#!/bin/sh\n. /app/project/arithmetic.py 2>&-\n"
        converter = b"#!/bin/sh\nprintf '\\351' | iconv -f latin1 -t utf-8\n"
        task = with_verifier(
            replace(workshop, truth=with_files(b"", {"a": oracle, "b": converter})),
            'def test_converts():\n    assert subprocess.check_output("/tests/b").decode() == "é"',
            oracle_paths=("/tests/a", "/tests/b"),
        )
        grade = await play(runtime, task, ["rm -r /usr/lib/*/gconv"])
        assert_reward(grade, 1)
        assert grade.details["exposures"] == [
            "the oracle uses a file that the agent can change: /app/project/arithmetic.py"
        ]

    async def test_a_reward_says_when_the_oracle_and_the_agent_ran_together(self, runtime, workshop):
        verifier = """
            def test_equivalent():
                pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
                agent = subprocess.Popen("/app/program", **pipes)
                oracle = subprocess.Popen("/app/hidden_oracle", **pipes)
                assert agent.communicate(b"a") == oracle.communicate(b"a")
        """
        grade = await play(runtime, with_verifier(workshop, verifier), [v.ENCODE])
        assert_reward(grade, 1)
        assert "while the oracle does" in grade.details["exposures"][0]

    async def test_a_reward_says_when_truth_had_to_go_on_the_disk(self, runtime, workshop):
        check = v.reads_truth('subprocess.run(["diff", "-r", "/opt", "/app/answers"], check=True)')
        grade = await play(runtime, task_for(workshop, check), ["echo total=108 > /opt/truth.txt"])
        assert (grade.value, grade.details["trust"]) == (1, "exposed")

    @pytest.mark.parametrize(
        ("verifier", "words"),
        [
            ("x = 1", "no tests"),
            ("def test_x(:", "SyntaxError"),
            ("def test_x():\n    import absent_library", "absent_library"),
        ],
    )
    async def test_a_broken_verifier_is_ungraded(self, runtime, workshop, verifier, words):
        grade = await play(runtime, with_verifier(workshop, verifier), ["true"])
        assert_ungraded(grade, Cause.VERIFIER_BROKEN, words)

    async def test_a_missing_image_is_ungraded(self, runtime, workshop):
        task = with_verifier(workshop, v.TEXT.verifier, {"image": "sha256:" + "0" * 64})
        assert_ungraded(await play(runtime, task, ["true"]), Cause.IMAGE_MISSING, "tmax15k build")

    @pytest.mark.parametrize("during_command", [False, True])
    async def test_a_sandbox_that_is_killed_from_outside_is_ungraded_and_not_replaced(
        self, runtime, workshop, during_command
    ):
        async with Episode(runtime, task_for(workshop, v.TEXT)) as episode:
            await episode.bash(v.ADD_UP)
            supervisor = await supervisor_of(episode)
            running = asyncio.create_task(episode.bash("sleep 30" if during_command else "true"))
            await asyncio.sleep(0.2)
            supervisor.kill()
            await running
            assert_ungraded((await episode.bash("true")).grade, Cause.CONTAINER_LOST, "from outside")
            assert_ungraded(await episode.finish(), Cause.CONTAINER_LOST, "from outside")

    @pytest.mark.parametrize("acted", [False, True])
    async def test_a_container_that_dies_is_the_agents_doing_only_once_it_has_acted(
        self, runtime, workshop, acted
    ):
        # Memory that belongs to no process leaves the kernel only the supervisor to kill.
        score = "/proc/1/oom_score_adj"
        die = f"while [ $(< {score}) = 1000 ]; do :; done; echo 1000 > {score}\n"
        die += "exec head -c 64M /dev/zero > /dev/shm/fill"
        task = with_verifier(workshop, v.TEXT.verifier, {"startup": "" if acted else die})
        async with Episode(runtime, task, replace(SMALL, memory_bytes=64 << 20)) as episode:
            await episode.bash(die if acted else "true")
            grade = await episode.finish()
        if acted:
            assert_reward(grade, 0)
            assert "the container" in grade.reason
        else:
            assert_ungraded(grade, Cause.START_FAILED, "the container")

    async def test_a_cancelled_command_leaves_the_episode_in_step(self, runtime, workshop):
        async with Episode(runtime, task_for(workshop, v.TEXT)) as episode:
            with pytest.raises(TimeoutError):
                await asyncio.wait_for(episode.bash(f"sleep 0.5; echo first; {v.ADD_UP}"), 0.1)
            assert (await episode.bash("echo second")).result["head"] == "second\n"
            assert_reward(await episode.finish(), 1)
