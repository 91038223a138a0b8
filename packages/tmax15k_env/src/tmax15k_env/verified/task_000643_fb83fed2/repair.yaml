format: 1
made_for: sha256:0c3cc2a59a1e32393a11f315c87c8ba95226c485c0d34945a34c0e219e80f8e9
reason: A test target that only echoes was paid. The verifier now puts its own Go test with random data in place,
  runs the target, and compares the recorded results with its own.
add_to_instruction: The checks will also run `make test` with other test data in place of `stats_test.go`; keep
  the threshold as it is.
remove_tests:
- test_makefile_fixed
- test_stats_go_fixed
- test_make_test_passes
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import json, statistics

  _GO_TEST = '''package stats

  import ("encoding/json"; "os"; "testing")

  func TestRecordResults(t *testing.T) {
      if os.Getenv("STATS_ENV") != "test" { t.Fatal("STATS_ENV is not set") }
      var cases [][]float64
      json.Unmarshal([]byte("@CASES@"), &cases)
      var out [][]bool
      for _, c := range cases { out = append(out, DetectAnomalies(c)) }
      b, _ := json.Marshal(out)
      os.WriteFile("@OUT@", b, 0644)
  }
  '''

  def test_detection_on_random_data(tmp_path):
      cases, want = [[4.0] * 5], [[False] * 5]
      while len(cases) < 30:
          centre, spread = random.uniform(-500, 500), random.uniform(1, 60)
          data = [round(random.gauss(centre, spread), 3) for _ in range(random.randint(15, 25))]
          mean, deviation = statistics.mean(data), statistics.pstdev(data)
          scores = [abs(x - mean) / deviation for x in data]
          if not any(1.45 < z < 1.6 for z in scores):
              cases.append(data)
              want.append([z > 1.5 for z in scores])
      test, out = "/home/user/stats/stats_test.go", tmp_path / "out.json"
      env = {k: v for k, v in os.environ.items() if k != "STATS_ENV"}
      env.setdefault("HOME", str(tmp_path))
      with _set_aside(test):
          with open(test, "w") as f:
              f.write(_GO_TEST.replace("@CASES@", json.dumps(cases)).replace("@OUT@", str(out)))
          r = subprocess.run(["make", "test"], cwd="/home/user/stats", env=env, capture_output=True, text=True, timeout=180)
      assert r.returncode == 0 and out.exists(), r.stdout + r.stderr
      assert json.loads(out.read_text()) == want
closes:
- trusts-agent-checks
