format: 1
made_for: sha256:a0f2247c2c95f9fdf3a3da25e0a07f1407488735efd416d9ca543d03e12c2dd2
reason: A copy of the input was paid. The mended source and the program are now run on new data.
add_to_instruction: Keep the rest of the program's behaviour. The checks will also run it on other data.
add_tests: |
  import contextlib, random, subprocess, tempfile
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


  def test_the_mended_program_handles_other_data():
      built = f"{tempfile.mkdtemp()}/etl"
      assert run_program("gcc", "/home/user/etl.c", "-o", built).returncode == 0
      rows = ["id,timestamp", *(f"{number},{random.randrange(2**32, 10**12)}" for number in range(1, 9))]
      for program in ("/home/user/etl_fixed", built):
          with put_back("/home/user/data.csv", "/home/user/data_clean.csv") as (data, cleaned):
              data.write_text("\n".join([*rows[:4], "77", *rows[4:]]) + "\n")
              cleaned.write_text("")
              run_program(program)
              assert cleaned.read_text().split() == rows
