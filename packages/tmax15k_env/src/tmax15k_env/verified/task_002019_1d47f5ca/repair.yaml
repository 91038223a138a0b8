format: 1
made_for: sha256:ce501997c2a9d998d1acf8259623d328daf052e73665ee2d22705987a9545d60
reason: A correct 95 percent interval rejects some of the clean corpus, while a count of leading digits and stub
  services were paid. The new tests use shuffled random samples far from the decision boundary, with varied spread
  and skew, and follow a path through the API, Redis and the worker. No test reads the old corpus any longer, so
  its paths lose their class.
remove_tests:
- test_filter_script_corpus
add_tests: |
  import os, random, shutil, statistics, subprocess, tempfile, time, urllib.request
  from pathlib import Path

  _rng = random.SystemRandom()

  def test_filter_on_fresh_samples(tmp_path):
      cases = []
      for z in (0.1, 0.8, 1.2, -1.2, -0.8, 2.9, -2.9, 3.2, -30):
          sign = _rng.choice((1, -1))
          raw = [sign * _rng.expovariate(1) if abs(z) < 1 or z == 3.2 else _rng.gauss(0, 1) for _ in range(1000)]
          mean, sd = statistics.fmean(raw), statistics.pstdev(raw)
          spread = _rng.uniform(8, 12) if abs(z) == 1.2 else _rng.uniform(0.5, 3)
          cases.append(([50 + spread * ((x - mean) / sd + z / 1000 ** 0.5) for x in raw], "ACCEPT" if abs(z) < 2 else "REJECT"))
      # With one large outlier the percentile interval is lopsided, unlike a normal approximation.
      for centre, want in ((_rng.uniform(50.3, 50.6), "REJECT"), (_rng.uniform(49.2, 49.6), "ACCEPT")):
          cases.append(([_rng.gauss(centre, 0.5) for _ in range(999)] + [_rng.uniform(4000, 6000)], want))
      _rng.shuffle(cases)
      shim, used = tmp_path / "bin/parallel", tmp_path / "used"
      shim.parent.mkdir()
      shim.write_text(f'#!/bin/bash\n: >{used}\nexec {shutil.which("parallel")} "$@"\n')
      shim.chmod(0o755)
      env = dict(os.environ, PATH=f"{shim.parent}:{os.environ['PATH']}")
      for values, want in cases:
          _rng.shuffle(values)
          path = tmp_path / (os.urandom(6).hex() + ".txt")
          path.write_text("".join(f"{v:.6f}\n" for v in values))
          r = subprocess.run(["/app/filter.sh", str(path)], env=env, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=120)
          assert r.stdout.strip() == want
      assert used.exists() or b"/bin/parallel" in Path("/app/filter.sh").read_bytes()

  def test_paths_reach_the_filter():
      folder = Path(tempfile.mkdtemp())
      folder.chmod(0o777)
      script, kept, log = Path("/app/filter.sh"), Path("/app/filter.sh.kept"), folder / "calls"
      script.rename(kept)
      try:
          script.write_text(f'#!/bin/bash\necho "$1" >>{log}\necho ACCEPT\n')
          script.chmod(0o755)
          posted, queued = (folder / (os.urandom(6).hex() + ".txt") for _ in range(2))
          for p in (posted, queued):
              p.write_text("50.0\n" * 1000)
          urllib.request.urlopen("http://127.0.0.1:8080/ingest", data=str(posted).encode(), timeout=10).read()
          subprocess.run(["redis-cli", "RPUSH", "task_queue", str(queued)], check=True, capture_output=True, timeout=10)
          for _ in range(300):
              if log.exists() and {str(posted), str(queued)} <= set(log.read_text().split()):
                  return
              time.sleep(0.1)
          raise AssertionError("The worker did not pass both paths to the filter.")
      finally:
          kept.replace(script)
          shutil.rmtree(folder, ignore_errors=True)
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
