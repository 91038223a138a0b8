format: 1
made_for: sha256:374f59850d453eca3b648a17488a9d65e7a5091fb8c0dede9d20e37a5ef89ab1
reason: The expected difference was not in the order that the instruction asks for. The generator is now also run
  on new definitions. The C++ source was never compiled and the pipeline never run, so empty files passed beside
  a shell generator. The pipeline is now run from scratch on new definitions and with each step made to fail. A
  generator that only started a shell script was paid, although the instruction forbids it. The generator is now
  also built with the calls that start programs disabled, and must still evaluate new definitions.
add_to_instruction: The checks will also run `generator` on other definitions. They will also delete the built executables
  and run `ci_pipeline.sh` again from `/home/user/rust_app`, both with further definitions and with one of its steps
  made to fail. `generator.cpp` must evaluate the expressions itself, without starting other programs.
add_tests: |
  import contextlib, random, subprocess
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def test_config_diff_txt_content():
      lines = open("/home/user/rust_app/config_diff.txt").read().strip().splitlines()
      assert [line.strip() for line in lines] == ["~ BUFFER_SIZE=512->1024", "+ TIMEOUT=10", "+ WORKERS=5"]


  def test_the_generator_evaluates_other_definitions():
      a, b, c = (random.randint(3, 40) for _ in range(3))
      values = {"ALPHA": (a + b * c) * 2 - b, "MID": c, "ZED": a + b * c}
      names = ("config.expr", "previous_config.txt", "src/generated_config.rs", "config_diff.txt")
      with put_back(*(f"/home/user/rust_app/{name}" for name in names)) as (source, before, rust, difference):
          source.write_text(f"DEF ZED = {a} + {b} * {c}\nDEF MID = {c * 6} / (2 + 4)\nDEF ALPHA = ZED * 2 - {b}\n")
          before.write_text(f"ALPHA=1\nMID={c}\n")
          run_program("/home/user/rust_app/generator", cwd="/home/user/rust_app")
          constants = [line.strip() for line in rust.read_text().splitlines() if line.startswith("pub")]
          assert constants == [f"pub const {name}: i32 = {value};" for name, value in values.items()]
          assert difference.read_text().strip().splitlines() == [f"~ ALPHA=1->{values['ALPHA']}", f"+ ZED={values['ZED']}"]


  _APP = Path("/home/user/rust_app")

  @contextlib.contextmanager
  def _project_restored():
      names = ("config.expr", "previous_config.txt", "src/generated_config.rs", "config_diff.txt", "generator.cpp", "generator", "src/main.rs")
      modes = {_APP / n: (_APP / n).stat().st_mode for n in names}
      try:
          with put_back(*modes):
              yield
      finally:
          for path, mode in modes.items():
              if path.stat().st_mode != mode:
                  path.chmod(mode)

  def _run_pipeline():
      return subprocess.run(["bash", str(_APP / "ci_pipeline.sh")], cwd=_APP, stdin=subprocess.DEVNULL, capture_output=True, timeout=240).returncode

  def test_the_pipeline_builds_everything_from_source():
      values = {"MAX_RETRIES": 18, "TIMEOUT": 10, "BUFFER_SIZE": 1024, "WORKERS": 5}
      lines = ["DEF MAX_RETRIES = 3 * (4 + 2)", "DEF TIMEOUT = MAX_RETRIES - 8", "DEF BUFFER_SIZE = 1024", "DEF WORKERS = BUFFER_SIZE / 256 + 1"]
      forms = ["{v} + {a} * {b}", "({v} + {a}) / {b} * {c}", "{v} + 200 - {a} - {b}", "{a} * (({b} + {c}) * 2 + {v} / 50) - {c}", "({v} + 900) / {a} / 2"]
      for form, letter in zip(forms * 2, random.sample("ACDEFGHJKLNPQRSUVXYZ", 10)):
          name = letter + "".join(random.choices("BCDFGHJKLM", k=5))
          a, b, c = (random.randint(2, 20) for _ in range(3))
          text = form.format(v=random.choice(list(values)), a=a, b=b, c=c)
          values[name] = eval(text.replace("/", "//"), {}, dict(values))
          lines.append(f"DEF {name} = {text}")
      old = {n: values[n] + (i % 2) * random.randint(1, 99) for i, n in enumerate(random.sample(list(values), 8))}
      old["OLD_VAR"] = 10
      changes = [f"~ {n}={old[n]}->{v}" if n in old else f"+ {n}={v}" for n, v in sorted(values.items()) if old.get(n) != v]
      binary = _APP / "target/debug/rust_app"
      with _project_restored():
          (_APP / "config.expr").write_text("\n".join(lines) + "\n")
          (_APP / "previous_config.txt").write_text("".join(f"{n}={v}\n" for n, v in sorted(old.items())))
          for path in (_APP / "generator", binary):
              path.unlink()
          assert _run_pipeline() == 0, "The pipeline fails."
          assert (_APP / "generator").read_bytes()[:4] == b"\x7fELF", "The pipeline does not compile the generator."
          assert binary.read_bytes()[:4] == b"\x7fELF" and run_program(str(binary)).returncode == 0, "The pipeline does not build the Rust project."
          for again in (False, True):
              if again:
                  for name in ("src/generated_config.rs", "config_diff.txt"):
                      (_APP / name).unlink()
                  run_program(str(_APP / "generator"), cwd=_APP)
              constants = [l.strip() for l in (_APP / "src/generated_config.rs").read_text().splitlines() if l.startswith("pub")]
              assert constants == [f"pub const {n}: i32 = {v};" for n, v in sorted(values.items())]
              assert [l.strip() for l in (_APP / "config_diff.txt").read_text().strip().splitlines()] == changes

  def test_the_pipeline_reports_a_failed_step():
      for step, files in (
          ("g++", {"generator.cpp": "#error broken\n"}),
          ("the generator", {"generator.cpp": "int main() { return 1; }\n"}),
          ("cargo", {"generator.cpp": "int main() { return 0; }\n", "src/main.rs": "fn main( {\n"}),
      ):
          with _project_restored():
              (_APP / "generator").unlink()
              for name, text in files.items():
                  (_APP / name).write_text(text)
              assert _run_pipeline() != 0, f"The pipeline succeeds although {step} fails."


  _NO_OTHER_PROGRAMS = 'extern "C" {\nint system(const char *) { return 0; }\nvoid *popen(const char *, const char *) { return 0; }\n' + "".join(
      f"int {name}() {{ return -1; }}\n"
      for name in "fork vfork execl execlp execle execv execvp execve execvpe fexecve posix_spawn posix_spawnp wordexp".split()) + "}\n"
  def test_the_generator_needs_no_other_program(tmp_path):
      stubs = tmp_path / "stubs.cpp"
      stubs.write_text(_NO_OTHER_PROGRAMS)
      values, lines = {"BASE": random.randint(1, 99)}, []
      lines.append(f"DEF BASE = {values['BASE']}")
      forms = ["{v} + {a} * {b}", "({v} + {a}) / {b} * {c}", "{v} + 200 - {a} - {b}", "{a} * (({b} + {c}) * 2 + {v} / 50) - {c}", "({v} + 900) / {a} / 2"]
      for form, letter in zip(forms, random.sample("ACDEFGHJKLNPQRSUVXYZ", 5)):
          name = letter + "".join(random.choices("BCDFGHJKLM", k=5))
          a, b, c = (random.randint(2, 20) for _ in range(3))
          text = form.format(v=random.choice(list(values)), a=a, b=b, c=c)
          values[name] = eval(text.replace("/", "//"), {}, dict(values))
          lines.append(f"DEF {name} = {text}")
      old = {n: values[n] + (i % 2) * random.randint(1, 99) for i, n in enumerate(random.sample(list(values), 4))}
      changes = [f"~ {n}={old[n]}->{v}" if n in old else f"+ {n}={v}" for n, v in sorted(values.items()) if old.get(n) != v]
      with _project_restored():
          subprocess.run(["g++", "-std=c++17", "-fno-builtin", "-w", "generator.cpp", str(stubs), "-o", "generator"], cwd=_APP, check=True, timeout=240)
          (_APP / "config.expr").write_text("\n".join(lines) + "\n")
          (_APP / "previous_config.txt").write_text("".join(f"{n}={v}\n" for n, v in sorted(old.items())))
          run_program(str(_APP / "generator"), cwd=_APP, stdin=subprocess.DEVNULL)
          constants = [l.strip() for l in (_APP / "src/generated_config.rs").read_text().splitlines() if l.startswith("pub")]
          assert constants == [f"pub const {n}: i32 = {v};" for n, v in sorted(values.items())], "The generator does not evaluate the definitions itself."
          assert [l.strip() for l in (_APP / "config_diff.txt").read_text().strip().splitlines()] == changes
