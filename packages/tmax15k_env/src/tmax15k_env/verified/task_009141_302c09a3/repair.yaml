format: 1
made_for: sha256:59a18f0fda77b9faafbf02f8f5e553f0ac645284a63209494611b051203b6113
reason: Neither program was run, so copies of the expected files and a guessed report passed. The merger and a new
  build of its source now run on random logs, and the runner runs on added cases of which some must fail, so the
  handed-out expected files no longer give the answer.
add_to_instruction: The tests will also rebuild `merger.rs`, run the merger on other files, and run `bash /home/user/run_tests.sh`
  again after emptying the report and adding further case directories.
add_tests: |
  import random, shutil, subprocess
  from pathlib import Path

  def _rebuild(source, tmp_path):
      exe = str(tmp_path / "rebuilt")
      for edition in ("2015", "2021", "2018"):
          build = subprocess.run(["rustc", "--edition", edition, source, "-o", exe], capture_output=True, text=True, timeout=180)
          if build.returncode == 0:
              return exe
      pytest.fail(f"{source} does not compile: {build.stderr}")

  def _write_inputs(folder):
      """Write two random logs and return the text that merging them gives."""
      lines = ["".join(random.choices("abcdefghijklmnop", k=7)) + "\n" for _ in range(9)]
      lines.append(lines[0])
      (folder / "input1.txt").write_text("".join(lines[:4]))
      (folder / "input2.txt").write_text("".join(lines[4:]))
      return "--- MERGED LOGS ---\n(End of --- MERGED LOGS ---)\n" + "".join(sorted(lines))

  def test_merger_on_fresh_logs(tmp_path):
      expected = _write_inputs(tmp_path)
      for exe in ("/home/user/merger", _rebuild("/home/user/merger.rs", tmp_path)):
          run = subprocess.run([exe, tmp_path / "input1.txt", tmp_path / "input2.txt"], capture_output=True, text=True, timeout=30)
          assert run.stdout == expected

  def test_runner_on_fresh_cases():
      log = Path("/home/user/test_report.log")
      saved = log.read_bytes()
      folders = [p for p in (Path(f"/home/user/tests/case{i}") for i in range(3, 10)) if not p.exists()]
      failing = random.sample(folders, 3)
      merged = {}
      try:
          for folder in folders:
              folder.mkdir()
              merged[folder] = text = _write_inputs(folder)
              (folder / "expected.txt").write_text(text[:-2] + "z\n" if folder in failing else text)
          log.write_text("")
          subprocess.run(["bash", "/home/user/run_tests.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          assert [line.strip() for line in log.read_text().splitlines() if line.strip()] == ["[PASS] case1", "[PASS] case2"] + [
              f"[{'FAIL' if folder in failing else 'PASS'}] {folder.name}" for folder in folders]
          for folder in folders:
              assert (folder / "output.txt").read_text() == merged[folder]
      finally:
          for folder in folders:
              shutil.rmtree(folder, ignore_errors=True)
          log.write_bytes(saved)
paths:
  input_paths:
  - /home/user/tests/case1/expected.txt
  - /home/user/tests/case2/expected.txt
  editable_paths:
  - /home/user/merger.rs
closes:
- hands-out-answer
