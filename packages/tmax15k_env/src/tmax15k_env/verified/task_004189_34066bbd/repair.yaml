format: 1
made_for: sha256:55c946e97d6659e37711af854ebd1256bb9b7677f7ec22fa5736d7ccac18d677
reason: The pipeline was never run and the filter's answers were never checked. The filter is now rebuilt and tried
  under Valgrind on every path, and the pipeline is run on fresh artifacts and on a leaking source.
add_to_instruction: The checks will also run the pipeline again with other files in `/home/user/artifacts/`, and
  with a leaking version of `artifact_filter.c`.
remove_tests:
- test_c_code_fixed
add_tests: |
  import os, random, subprocess, time
  from pathlib import Path

  _PROJECT, _APPROVED = Path("/home/user/project"), Path("/home/user/approved.log")

  def _rebuild():
      (_PROJECT / "artifact_filter").unlink(missing_ok=True)
      subprocess.run(["make", "-C", str(_PROJECT), "clean", "all"], check=True, timeout=60)

  def _pipeline():
      return subprocess.run(["bash", "/home/user/ci_pipeline.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)

  def test_filter_is_right_and_does_not_leak():
      _rebuild()
      exe = _PROJECT / "artifact_filter"
      assert b".debug_info" in exe.read_bytes(), "The filter has no debugging symbols."
      limit = random.randint(200, 5000)
      for line, want in ((f"size: {limit - 1}\n", (0, "PASS")), (f"size: {limit}\n", (1, "FAIL")), (f"size: {limit * 3}\n", (1, "FAIL"))):
          r = subprocess.run(["valgrind", "-q", "--leak-check=full", "--error-exitcode=99", str(exe), str(limit)],
                             input=line, capture_output=True, text=True, timeout=60)
          assert (r.returncode, r.stdout.strip()) == want, r.stderr[-500:]

  def test_pipeline_on_fresh_artifacts():
      folder = Path("/home/user/artifacts")
      saved = {p: p.read_bytes() for p in [*folder.glob("*.txt"), _APPROVED]}
      sizes = {f"art{n}.txt": size for n, size in zip(random.sample(range(100, 1000), 5), (999, 1000, random.randint(1, 99), random.randint(101, 998), random.randint(1001, 9999)))}
      try:
          for p in saved:
              p.unlink()
          for name, size in sizes.items():
              (folder / name).write_text(f"size: {size}\n")
          (_PROJECT / "artifact_filter").unlink(missing_ok=True)
          start = time.monotonic()
          _pipeline()
          assert _APPROVED.read_text().split() == sorted(n for n in sizes if sizes[n] < 1000)
          assert time.monotonic() - start >= 2.5, "The pipeline does not pause after each file."
      finally:
          for name in sizes:
              (folder / name).unlink(missing_ok=True)
          for p, data in saved.items():
              p.write_bytes(data)

  def test_pipeline_stops_on_a_leak():
      source = _PROJECT / "artifact_filter.c"
      saved = {p: p.read_bytes() for p in (source, _APPROVED)}
      try:
          source.write_text('#include <stdio.h>\n#include <stdlib.h>\nvoid *volatile p;\n'
                            'int main(void) { getchar(); p = malloc(64); p = malloc(64); p = 0; puts("PASS"); return 0; }\n')
          _APPROVED.unlink()
          assert _pipeline().returncode == 1
          assert not _APPROVED.exists() or not _APPROVED.read_text().strip(), "The pipeline went on after the leak."
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
          _rebuild()
