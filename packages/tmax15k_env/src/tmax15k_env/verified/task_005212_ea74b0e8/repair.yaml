format: 1
made_for: sha256:374f59850d453eca3b648a17488a9d65e7a5091fb8c0dede9d20e37a5ef89ab1
reason: The expected difference was not in the order that the instruction asks for. The generator is now also run
  on new definitions.
add_to_instruction: The checks will also run `generator` on other definitions.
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
