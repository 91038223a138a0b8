format: 1
made_for: sha256:537286469a89c2bfc0852e1172b326a2d16bc6c34eef21ff87a5dcc6b3dcc00e
reason: The answer stands in the package's source. The mended sum is now tried with chunks that finish in a random
  order.
add_to_instruction: Keep the names of the package's classes and methods.
add_tests: |
  import contextlib, subprocess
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


  def test_the_sum_does_not_depend_on_which_chunk_ends_first():
      assert run_program("python3", "-c", ORDER_TRIAL).stdout.split() == ["1", "True"]


  def test_the_script_writes_the_mean():
      with put_back(OUTPUT_FILE) as (output,):
          output.write_text("")
          run_program("python3", "/home/user/run_estimation.py")
          assert abs(float(output.read_text()) - TARGET_VALUE) <= THRESHOLD
paths:
  input_paths:
  - /app/bio_mcmc-1.2.3/bio_mcmc/sampler.py
