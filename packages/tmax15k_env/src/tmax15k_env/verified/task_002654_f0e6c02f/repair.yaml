format: 1
made_for: sha256:61d6157c2fd5c7c1926137632abd68677a21f23a5bea56d7cd9b0e1f0a49ca79
reason: Only six handed-out samples were graded, and neither bug fix was checked. The repair runs the batch, checks
  that the filter reaches a root from hard starting points, and grades fresh recordings in a random order under
  neutral names. It also checks that the tasks still take both locks, that the filter really solves f, and that
  the detector calls both modules.
add_to_instruction: Keep the existing functions of both modules; `process_batch()` must still run both tasks, each
  of which still takes both `lock_a` and `lock_b`, and `denoise_signal()` must return a root of `f` (to within 0.001)
  for any sample value, still finding it by iterating with `f` and `df`, which the checks may replace. The checks
  will also run the detector on recordings of other lengths in the same format, in which the same anomaly may occur
  at any position.
remove_tests:
- test_adversarial_corpus
add_tests: |
  import json, os, random, struct, subprocess, wave

  def _in_app(code):
      r = subprocess.run(["python3", "-c", code], cwd="/app", capture_output=True, text=True, timeout=20)
      assert r.returncode == 0, r.stderr[-800:]
      return json.loads(r.stdout.strip().splitlines()[-1])

  _BATCH = """
  import json, audio_processor as a
  done = []
  def wrap(name):
      task = getattr(a, name)
      def run(*args, **kwargs):
          task(*args, **kwargs)
          done.append(name)
      setattr(a, name, run)
  wrap("thread1_task"); wrap("thread2_task")
  a.process_batch(); a.process_batch()
  print(json.dumps(sorted(done)))
  """

  def test_batch_does_not_deadlock():
      assert _in_app(_BATCH) == ["thread1_task"] * 2 + ["thread2_task"] * 2

  def test_filter_converges():
      """Flat and distant starting points must reach a root, and easy ones the nearest root."""
      flat = (1 / 3) ** 0.5
      easy = [-1.1, 0.1, 1.1]
      hard = [flat, -flat, 3 ** -0.5, flat + 1e-9, 1000.0] + [random.uniform(-30000, 30000) for _ in range(10)]
      got = _in_app(f"import json, math_filter as m; print(json.dumps([float(m.denoise_signal(x)) for x in {easy + hard}]))")
      assert all(abs(g - root) <= 1e-3 for g, root in zip(got, (-1, 0, 1)))
      assert all(min(abs(g - root) for root in (-1, 0, 1)) <= 1e-3 for g in got)

  def test_detector_on_fresh_recordings(tmp_path):
      cases = [(n, evil) for n in [1] + random.sample(range(2, 200), 9) for evil in (0, 1)]
      random.shuffle(cases)
      for n, evil in cases:
          samples = [0] * n
          samples[random.randrange(n)] = 1000 * evil
          path = str(tmp_path / (os.urandom(6).hex() + ".wav"))
          with wave.open(path, "wb") as w:
              w.setparams((1, 2, 44100, n, "NONE", ""))
              w.writeframes(struct.pack(f"<{n}h", *samples))
          r = subprocess.run(["python3", "/home/user/detect_anomaly.py", path], capture_output=True, text=True, timeout=60)
          assert (r.returncode, r.stdout.split()[-1:]) == (evil, ["EVIL" if evil else "CLEAN"])

  _LOCKS = """
  import json, threading, audio_processor as a
  taken = set()
  class Lock:
      def __init__(self, name):
          self.name, self.lock = name, threading.RLock()
      def acquire(self, *args, **kwargs):
          taken.add(self.name)
          return self.lock.acquire(*args, **kwargs)
      def release(self, *args):
          self.lock.release()
      __enter__, __exit__ = acquire, release
  a.lock_a, a.lock_b = Lock("a"), Lock("b")
  out = []
  for task in (a.thread1_task, a.thread2_task):
      taken.clear()
      task()
      out.append(sorted(taken))
  print(json.dumps(out))
  """

  def test_tasks_still_take_both_locks():
      assert _in_app(_LOCKS) == [["a", "b"]] * 2

  def test_filter_solves_another_function():
      root = random.uniform(1.3, 1.8)
      got = _in_app(f"import json, math_filter as m; m.f = lambda x: x**3 - {root**2} * x; "
                    f"m.df = lambda x: 3 * x**2 - {root**2}; "
                    f"print(json.dumps([float(m.denoise_signal(x)) for x in ({root * 1.2}, {-root * 1.1})]))")
      assert abs(got[0] - root) <= 1e-3 and abs(got[1] + root) <= 1e-3

  _DETECTOR = """
  import json, runpy, sys
  used = set()
  def watch(frame, event, arg):
      code = frame.f_code
      if event == "call" and code.co_filename.endswith(("audio_processor.py", "math_filter.py")):
          used.add(code.co_name)
  sys.argv = ["/home/user/detect_anomaly.py", "/app/evil/evil_0.wav"]
  sys.path.insert(0, "/home/user")
  sys.setprofile(watch)
  try:
      runpy.run_path(sys.argv[0], run_name="__main__")
  except SystemExit:
      pass
  sys.setprofile(None)
  print()
  print(json.dumps(sorted(used)))
  """

  def test_detector_decrypts_and_filters():
      assert {"decrypt", "denoise_signal"} <= set(_in_app(_DETECTOR))
paths:
  unclassed_paths:
  - /app/clean
  - /app/evil
closes:
- hands-out-corpus
