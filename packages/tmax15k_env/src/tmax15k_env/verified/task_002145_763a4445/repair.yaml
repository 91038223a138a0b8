format: 1
made_for: sha256:4117c07d19fde1dd0f9fc12aa1cd6c09abe207bea8b0ffb04cebf257b3a5b682
reason: The verifier trusted the reported distance and never looked at the samples or the C program. The new tests
  compare the samples with the mixture, recompute the distance against the real and a replaced baseline, and build
  and run the C source.
add_to_instruction: The checks will also compile `/home/user/gmm_sampler.c` with `gcc` and `-lm` and run it, expecting
  the statistic and the samples as decimal text with at least four decimal places. They will also run the program
  and query the service (with `n` up to 20000) while the baseline file holds other data in the same format.
add_tests: |
  import bisect, contextlib, math, random, re, subprocess
  import requests

  _BASELINE = "/app/baseline_samples.txt"

  def _two_sample_ks(a, b):
      a, b = sorted(a), sorted(b)
      return max(abs(bisect.bisect_right(a, x) / len(a) - bisect.bisect_right(b, x) / len(b)) for x in a + b)

  def _assert_mixture(xs):
      def phi(z):
          return (1 + math.erf(z / math.sqrt(2))) / 2
      n = len(xs)
      d = max(abs(0.3 * phi((x + 2) / 0.5) + 0.7 * phi(x - 3) - (i + 0.5) / n) for i, x in enumerate(sorted(xs)))
      assert d < 3 / math.sqrt(n), "The samples do not follow the specified mixture."
      assert len(set(xs)) > 0.6 * n, "The samples repeat too often to be fresh draws."

  @contextlib.contextmanager
  def _other_baseline():
      with open(_BASELINE, "rb") as f:
          saved = f.read()
      mu = random.uniform(-1, 2)
      values = [random.gauss(mu, 1.5) for _ in range(5000)]
      try:
          with open(_BASELINE, "w") as f:
              f.writelines(f"{v:.12f}\n" for v in values)
          yield values
      finally:
          with open(_BASELINE, "wb") as f:
              f.write(saved)

  def _checked_samples(n, baseline):
      r = requests.get(f"{BASE_URL}/generate?n={n}", headers=AUTH_HEADER, timeout=30)
      assert r.status_code == 200
      data = r.json()
      assert len(data["samples"]) == n
      assert abs(data["ks_distance"] - _two_sample_ks(data["samples"], baseline)) < 0.002, "The reported distance is wrong."
      return data["samples"]

  def test_wrong_token_is_refused():
      r = requests.get(f"{BASE_URL}/generate?n=10", headers={"Authorization": "Bearer other"}, timeout=5)
      assert r.status_code == 401

  def test_service_samples_and_distance():
      with open(_BASELINE) as f:
          baseline = [float(x) for x in f.read().split()]
      _checked_samples(random.randint(600, 900), baseline)
      _assert_mixture(_checked_samples(20000, baseline))

  def test_service_with_other_baseline():
      with _other_baseline() as baseline:
          _assert_mixture(_checked_samples(random.randint(3000, 4000), baseline))

  def test_c_program_samples_and_distance(tmp_path):
      exe = str(tmp_path / "sampler")
      subprocess.run(["gcc", "-O1", "/home/user/gmm_sampler.c", "-o", exe, "-lm"], check=True, timeout=60)
      n = random.randint(4000, 5000)
      with _other_baseline() as baseline:
          out = subprocess.run([exe, str(n)], cwd="/home/user", capture_output=True, text=True, timeout=30).stdout
      values = [float(x) for x in re.findall(r"-?\d+(?:\.\d+(?:[eE][-+]?\d+)?|[eE][-+]?\d+)", out)]
      assert n - 5 <= len(values) <= n + 10, "The program must print the statistic and n samples."
      _assert_mixture(values)
      d = _two_sample_ks(values, baseline)
      assert any(abs(v - d) < 0.004 for v in values[:5] + values[-5:]), "The program does not print the right statistic."
paths:
  input_paths:
  - /app/baseline_samples.txt
