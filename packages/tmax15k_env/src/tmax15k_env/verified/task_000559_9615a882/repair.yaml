format: 1
made_for: sha256:67844ff6e13226d16c9a7219b7af6f5fc2f6d13da7a6752c476640c30833d41b
reason: Only the energy column was read, so any constant column was paid. The whole dataset must now follow the
  simulated orbit, and the mended step function is run on a random problem to check its error estimate.
add_to_instruction: Keep the simulator's initial state, time span and columns, and the signature of `RK45Step`.
  The tests will also check the trajectory itself and call the mended `RK45Step` on another equation.
add_tests: "def test_dataset_follows_the_orbit():\n    import csv\n    import math\n    with open(\"/home/user/dataset.csv\"\
  , newline=\"\") as f:\n        header, *rows = [row for row in csv.reader(f) if row]\n    assert header == [\"\
  t\", \"x\", \"y\", \"vx\", \"vy\", \"E\"]\n    rows = [[float(v) for v in row] for row in rows]\n    times = [row[0]\
  \ for row in rows]\n    assert times[0] == 0 and times[-1] >= 9.999\n    assert all(0 <= b - a <= 0.5 for a, b\
  \ in zip(times, times[1:]))\n    for t, *state in rows:\n        exact = [math.cos(t), math.sin(t), -math.sin(t),\
  \ math.cos(t), -0.5]\n        assert all(abs(a - b) <= 0.01 for a, b in zip(state, exact)), \"The rows do not\
  \ follow the simulated orbit.\"\n\n\ndef test_error_estimate_is_mended(tmp_path):\n    import math\n    import\
  \ random\n    import shutil\n    import subprocess\n    start, rate = random.uniform(1, 3), random.uniform(0.5,\
  \ 1.5)\n    (tmp_path / \"go.mod\").write_text(\"module probe\\n\\ngo 1.18\\n\\nrequire rk45 v0.0.0\\nreplace\
  \ rk45 => /app/vendor/go-rk45\\n\")\n    (tmp_path / \"main.go\").write_text(\"\"\"package main\n\nimport (\n\t\
  \"fmt\"\n\t\"rk45\"\n)\n\nfunc main() {\n\tf := func(t float64, y []float64) []float64 { return []float64{%r *\
  \ y[0]} }\n\tfor _, dt := range []float64{0.01, 0.2} {\n\t\ty, estimate, _ := rk45.RK45Step(f, 0, []float64{%r},\
  \ dt)\n\t\tfmt.Println(y[0], estimate)\n\t}\n}\n\"\"\" % (-rate, start))\n    env = dict(os.environ)\n    env.setdefault(\"\
  HOME\", str(tmp_path))\n    run = subprocess.run([shutil.which(\"go\") or \"/usr/bin/go\", \"run\", \"main.go\"\
  ], cwd=tmp_path, env=env,\n                         capture_output=True, text=True, timeout=180)\n    assert run.returncode\
  \ == 0, run.stderr\n    short, short_error, long, long_error = map(float, run.stdout.split()[-4:])\n    assert\
  \ abs(short - start * math.exp(-rate * 0.01)) < 1e-4 and abs(long - start * math.exp(-rate * 0.2)) < 1e-2\n  \
  \  assert 0 <= short_error < 1e-4, \"A short step on a smooth problem must have a small error estimate.\"\n  \
  \  assert long_error > 5 * short_error, \"The error estimate must grow with the step.\"\n"
paths:
  editable_paths:
  - /app/vendor/go-rk45/integrator.go
