import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from task_samples import HEADER, harbor, native, read_one, write_folder
from tmax15k_env.errors import TmaxError
from tmax15k_env.tasks.recipe import Copy, Env, Run
from tmax15k_env.tasks.sources.definition import SECTIONS, parse_definition
from tmax15k_env.tasks.sources.dockerfile import instructions

seeded = settings(derandomize=True, max_examples=100, deadline=None, database=None)


def from_dockerfile(tmp_path, dockerfile, **files):
    context = {f"environment/{name}": content for name, content in files.items()}
    return read_one(
        write_folder(tmp_path, a=harbor() | {"environment/Dockerfile": dockerfile} | context)
    ).recipe


def test_an_indented_post_keeps_its_heredocs_to_the_byte():
    post = "    cat << 'EOF' > /Makefile\n%.o: %.c\n\tcc $<\n  indented\nEOF\n    echo done\n"
    assert parse_definition(f"{HEADER}%post\n{post}").post == post


def test_sections_start_anywhere_in_any_case_and_repeats_are_joined():
    text = f"{HEADER}%post # first\none\n  %ENVIRONMENT\nexport A=1\n%startscript\nserve &\n"
    text += "%post\ntwo\n%test\nno\n"
    definition = parse_definition(text)
    assert (definition.post, definition.environment, definition.startscript) == (
        "one\ntwo\n",
        "export A=1\n",
        "serve &\n",
    )


def test_files_lines_take_quotes_comments_and_a_lone_source():
    definition = parse_definition(f'{HEADER}%files\n  # note\n  "a b" "/c d"\n\n  /e\n')
    assert definition.files == (("a b", "/c d"), ("/e", "/e"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "lacks a Bootstrap"),
        ("Bootstrap: library\nFrom: x\n", "names no Docker image"),
        (f"{HEADER}%setup\ntouch /on/the/host\n", "%setup"),
        (f"{HEADER}%files from builder\n/a /b\n", "another stage"),
    ],
)
def test_a_definition_that_we_cannot_honour_is_refused(text, cause):
    with pytest.raises(TmaxError, match=cause):
        parse_definition(text)


@seeded
@given(st.lists(st.text(st.sampled_from(" \t%#'\"<EOFpost\\x"), max_size=12), max_size=8))
def test_any_post_body_comes_back_unchanged(lines):
    body = "".join(f"{line}\n" for line in lines if "".join(line.lower().split()[:1])[1:] not in SECTIONS)
    assert parse_definition(f"{HEADER}%post\n{body}%runscript\nx\n").post == body


def test_tmax_runs_post_with_bash_and_endless_terminals_with_apptainers_shell(tmp_path):
    endless = native("Bootstrap: localimage\nFrom: ./ubuntu_22.04.sif\n%post\ntrue\n")
    endless["task.json"] = '{"description": "Do it."}'
    chosen = native(f"{HEADER}%post -c /bin/zsh -e\ntrue\n")
    write_folder(tmp_path, tmax=native(), endless=endless, chosen=chosen)
    assert read_one(tmp_path, "tmax").recipe.steps[-1].shell == ("bash",)
    assert read_one(tmp_path, "chosen").recipe.steps[-1].shell == ("/bin/zsh", "-e")
    recipe = read_one(tmp_path, "endless").recipe
    assert (recipe.base, recipe.steps[-1].shell, recipe.workdir) == (
        "ubuntu:22.04",
        ("/bin/sh", "-e"),
        "/home/user",
    )


def test_a_v2_task_gets_the_shared_layer_then_its_files_then_its_post(tmp_path):
    files = "/cluster/a/fixtures/tool /app/bin/\n/cluster/a/fixtures/pkg /app/lib\nfixtures/*.txt /data\n"
    fixtures = {"fixtures/tool": "x", "fixtures/pkg/deep/m.c": "y", "fixtures/n.txt": "z"}
    write_folder(
        tmp_path, a=native(f"{HEADER}%post\ntrue\n%files\n{files}", base_image="intricate") | fixtures
    )
    (tmp_path / "a/fixtures/tool").chmod(0o750)
    task = read_one(tmp_path)
    shared, *copies, post = [step for step in task.recipe.steps if not isinstance(step, Env)]
    assert shared.shared_base and post.script == "true\n"
    assert [copy.destination for copy in copies] == ["/app/bin/tool", "/app/lib/deep/m.c", "/data/n.txt"]
    assert copies[0].mode == 0o750
    assert [task.files[copy.file] for copy in copies] == [b"x", b"y", b"z"]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("/etc/passwd", "escapes its task"),
        ("../b/task.json", "escapes its task"),
        ("/x/fixtures/../task.json", "escapes its task"),
        ("task.json", "gives the answer away"),
        ("/x/fixtures/absent", "is missing"),
    ],
)
def test_files_come_only_from_the_tasks_own_fixtures(tmp_path, source, cause):
    write_folder(tmp_path, a=native(f"{HEADER}%files\n{source} /app/x\n"))
    with pytest.raises(TmaxError, match=cause):
        read_one(tmp_path)


def test_a_copied_setup_script_becomes_a_step_and_no_file(tmp_path):
    dockerfile = "FROM x\nCOPY base_install.sh /tmp/b.sh\nRUN bash /tmp/b.sh && rm /tmp/b.sh\n"
    recipe = from_dockerfile(tmp_path, dockerfile, **{"base_install.sh": "big\n"})
    assert recipe.steps == (Run(script="big\n", shared_base=True),)


def test_dockerfile_heredocs_and_continuations_run_as_written(tmp_path):
    dockerfile = """FROM --platform=linux/amd64 x AS only
RUN echo one \\
  # a comment inside
    two
RUN cat <<'EOF' && echo "<<NOT"
FROM $here \\
# kept
EOF
RUN <<EOT
echo whole
EOT
"""
    recipe = from_dockerfile(tmp_path, dockerfile)
    printed = [subprocess.check_output(["sh", "-c", step.script], text=True) for step in recipe.steps]
    assert (recipe.base, printed) == ("x", ["one two\n", "FROM $here \\\n# kept\n<<NOT\n", "whole\n"])


def test_dockerfile_variables_folders_and_entrypoint(tmp_path):
    dockerfile = """FROM x
ENV A="b c" P=/bin:$PATH L='$x'
ENV OLD some words
ENV DIR=/srv
WORKDIR $DIR
COPY --chmod=700 data run.sh ./
RUN ["touch", "a b"]
ENTRYPOINT ["/srv/run.sh"]
CMD ["bash"]
"""
    recipe = from_dockerfile(tmp_path, dockerfile, **{"data/x/y": "1", "run.sh": "2"})
    values = {step.name: step.value for step in recipe.steps if isinstance(step, Env)}
    assert values == {"A": "b c", "P": "/bin:$PATH", "L": "\\$x", "OLD": "some words", "DIR": "/srv"}
    copies = [(step.destination, step.mode) for step in recipe.steps if isinstance(step, Copy)]
    assert copies == [("/srv/x/y", 0o700), ("/srv/run.sh", 0o700)]
    assert (recipe.steps[-1].script, recipe.steps[-1].workdir) == ("touch 'a b'", "/srv")
    assert (recipe.workdir, recipe.startscript) == ("/srv", "/srv/run.sh true")


def test_a_dockerfile_arg_and_shell_hold_from_where_they_stand(tmp_path):
    dockerfile = """ARG TAG=1 OUTER="a b"
FROM x:$TAG
ARG OUTER EMPTY=
ENV KEPT=env
ARG KEPT=lost
SHELL ["/bin/bash", "-o", "pipefail", "-lc"]
RUN <<-EOF
\ttrue
\tEOF
WORKDIR ${EMPTY:-/srv}/$KEPT
"""
    recipe = from_dockerfile(tmp_path, dockerfile)
    assert (recipe.base, recipe.workdir) == ("x:1", "/srv/env")
    assert recipe.steps[:4] == (
        Env(kind="arg", name="OUTER", value="a b"),
        Env(kind="arg", name="EMPTY", value=""),
        Env(name="KEPT", value="env"),
        Run(script="true\n", shell=("/bin/bash", "-o", "pipefail", "-l")),
    )


def test_a_dockerfile_user_runs_the_steps_that_follow(tmp_path):
    recipe = from_dockerfile(tmp_path, "FROM x\nUSER nobody\nRUN id -un\nUSER root\nRUN true\n")
    as_nobody, as_root = recipe.steps
    assert "--userspec=nobody" in as_nobody.shell[-1]
    assert as_root.shell == ("/bin/sh",)


@pytest.mark.parametrize(
    ("dockerfile", "cause"),
    [
        ("RUN true\n", "no FROM"),
        ("FROM a\nFROM b\n", "not supported: FROM b"),
        ("FROM a\nADD https://example.org/x /x\n", "not supported: ADD"),
        ("FROM a\nCOPY ../tests /x\n", "escapes its task"),
        ("FROM a\nCOPY absent /x\n", "absent, which is missing"),
        ("FROM a\nRUN cat <<EOF\nopen\n", "line 2: unterminated heredoc"),
        ("FROM a\nRUNS true\n", "line 2: unknown instruction: RUNS"),
        ("FROM a\nWORKDIR '/open\n", "matching single-quote"),
        ("# escape=`\nFROM a\n", "not supported: # escape"),
        ("FROM a\nENV 1x=y\n", "recipe is invalid"),
    ],
)
def test_a_dockerfile_that_we_cannot_honour_is_refused(tmp_path, dockerfile, cause):
    with pytest.raises(TmaxError, match=cause):
        from_dockerfile(tmp_path, dockerfile)


@seeded
@given(st.lists(st.text(st.sampled_from(" \t#\\'\"<RUN$x"), max_size=12), max_size=8))
def test_no_line_of_a_heredoc_is_taken_for_an_instruction(lines):
    body = "".join(f"{line}\n" for line in lines)
    run, last = instructions(f"RUN cat <<'EOF' >f\n{body}EOF\nUSER x\n")
    assert ([each.content for each in run.heredocs], last.name) == ([body], "USER")
