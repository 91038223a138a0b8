format: 1
made_for: sha256:d677ce37747a4c54548a7bd58dfa55771868f11b01025c91536e0b7849794d61
reason: The corpus came in a fixed order and could be split by size or by a crude pattern, and the library was never
  built. The new tests use only fresh, shuffled files of varied size that need the real confidence bound, and rebuild
  the library with make.
remove_tests:
- test_sanitizer_adversarial_corpus
add_tests: |
  import os, random, shutil, statistics, subprocess
  from pathlib import Path

  def test_library_builds_and_runs(tmp_path):
      root = Path("/app/libinfer_ops-1.2.0")
      assert (root / "benchmark_infer").read_bytes()[:4] == b"\x7fELF", "The benchmark was not built."
      copy = tmp_path / "lib"
      shutil.copytree(root, copy, ignore=shutil.ignore_patterns("benchmark_infer", "baseline_perf.txt", "*.o"))
      subprocess.run(["make"], cwd=copy, check=True, timeout=120)
      subprocess.run(["./benchmark_infer"], cwd=copy, check=True, timeout=30)
      assert "TRACKER_OVERHEAD_MS" in (copy / "baseline_perf.txt").read_text()

  def _artifact(errors_below_limit, invalid, markers):
      """Make rows whose valid mean lies the given number of standard errors below 100, with invalid rows counted per 200."""
      scale = random.randint(1, 4)
      invalid *= scale
      width = random.uniform(10, 70)
      v = [random.uniform(-width, width) for _ in range(200 * scale - invalid)]
      shift = 100 - errors_below_limit * statistics.pstdev(v) / len(v) ** 0.5 - statistics.fmean(v)
      rows = [f"{abs(x + shift):.4f}" for x in v] + random.choices(markers, k=invalid)
      random.shuffle(rows)
      return "latency_ms\n" + "\n".join(rows) + "\n"

  def test_sanitizer_on_fresh_files(tmp_path):
      assert "main" in Path("/home/user/sanitizer.cpp").read_text()
      assert Path("/home/user/sanitizer").read_bytes()[:4] == b"\x7fELF", "The sanitizer is not a compiled program."
      cases = []
      for markers in (["NaN"], ["-1.0"], ["NaN", "-1.0", "-250.5"]):
          for _ in range(10):
              cases += [(_artifact(random.uniform(3, 4), random.randint(0, 39), markers), 0),
                        (_artifact(random.uniform(0.3, 1), random.randint(0, 39), markers), 1)]
          cases += [(_artifact(5, 40, markers), 0), (_artifact(5, 41, markers), 1),
                    (_artifact(5, random.randint(42, 70), markers), 1), (_artifact(-4, 30, markers), 1)]
          for spike, code in ((random.uniform(1000, 1500), 0), (random.uniform(30000, 50000), 1)):
              rows = [random.uniform(10, 40) for _ in range(199)] + [spike]
              random.shuffle(rows)
              cases.append(("latency_ms\n" + "".join(f"{x:.4f}\n" for x in rows), code))
      random.shuffle(cases)
      wrong = 0
      for text, code in cases:
          path = tmp_path / (os.urandom(6).hex() + ".csv")
          path.write_text(text)
          wrong += subprocess.run(["/home/user/sanitizer", str(path)], capture_output=True, timeout=30).returncode != code
      assert wrong == 0, f"{wrong} of {len(cases)} files were judged wrongly."
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
