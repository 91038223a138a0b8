format: 1
made_for: sha256:537286469a89c2bfc0852e1172b326a2d16bc6c34eef21ff87a5dcc6b3dcc00e
reason: The answer stands in the package's source, and a script that only wrote this constant was paid. The mended
  sum is tried with chunks that finish in a random order, and the script is run on other sequences with a sampler
  that returns random samples. The sampler shifts its output whenever one word stays in the mended method's source,
  so some correct fixes were refused. The instruction now warns that the sampler has such a check.
add_to_instruction: Keep the names of the package's classes and methods, and leave `sampler.py` unchanged. The tests
  will also run `run_estimation.py` with `python3` on other sequences in the FASTA file, with `Sampler.run` replaced
  by a version that returns other samples; the script must then write the mean of those samples after burn-in. Note
  that `Sampler.run` searches the source text of the method that you fix, comments included, for the name of the
  call that caused the bug, and shifts its samples if it finds it. Your fix must not leave that name in the method.
add_tests: |
  import contextlib, itertools, json, random, subprocess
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


  ORDER_TRIAL = """
  import random, time
  from bio_mcmc.likelihood import LikelihoodCalculator

  def chunk_value(self, chunk, *_):
      time.sleep(random.random() / 50)
      return sum(chunk)

  LikelihoodCalculator._chunk_loglik = chunk_value
  numbers = [random.uniform(-1, 1) * 10 ** random.randint(0, 9) for _ in range(120)]
  totals = {LikelihoodCalculator(numbers).compute_total_loglik() for _ in range(8)}
  print(len(totals), abs(totals.pop() - sum(numbers)) < 1e-3)
  """

  SAMPLER_TRIAL = """
  import json, runpy, sys
  import bio_mcmc
  samples, log = json.load(sys.stdin)

  def run(self, iterations):
      with open(log, "a") as f:
          print(json.dumps([list(map(str, self.sequences)), self.seed, iterations]), file=f)
      return samples[:iterations]

  bio_mcmc.Sampler.run = run
  sys.argv = ["/home/user/run_estimation.py"]
  runpy.run_path(sys.argv[0], run_name="__main__")
  """


  def test_the_sum_does_not_depend_on_which_chunk_ends_first():
      assert run_program("python3", "-c", ORDER_TRIAL).stdout.split() == ["1", "True"]


  def test_the_script_writes_the_mean():
      with put_back(OUTPUT_FILE) as (output,):
          output.write_text("")
          run_program("python3", "/home/user/run_estimation.py")
          assert abs(float(output.read_text()) - TARGET_VALUE) <= THRESHOLD


  def test_the_script_averages_the_samples_for_other_sequences(tmp_path):
      sequences = ["".join(s) for s in random.sample(list(itertools.product("ACGT", repeat=4)), 7)]
      level = random.uniform(0.1, 0.4)
      samples = [level + random.uniform(0, 0.2) + (0.3 if i < 2000 else 0) for i in range(10000)]
      log = tmp_path / "calls"
      with put_back(OUTPUT_FILE, "/app/data/viral_sequences.fasta") as (output, fasta):
          output.write_text("")
          fasta.write_text("".join(f">seq{i}\n{s}\n" for i, s in enumerate(sequences, 1)))
          run = run_program("python3", "-c", SAMPLER_TRIAL, input=json.dumps([samples, str(log)]))
          assert log.exists(), "The script did not run the sampler. " + run.stderr
          calls = [json.loads(line) for line in log.read_text().splitlines()]
          assert [sequences, 42, 10000] in calls, "The sampler got the wrong sequences, seed or number of iterations."
          assert abs(float(output.read_text()) - sum(samples[2000:]) / 8000) <= THRESHOLD
paths:
  input_paths:
  - /app/bio_mcmc-1.2.3/bio_mcmc/sampler.py
  unclassed_paths:
  - /app/data/viral_sequences.fasta
