format: 1
made_for: sha256:06bb79b020133658df5c88e655f5f61e266d0c8af5a6e0e172df687233b056b4
reason: Neither program was run, the summary was not compared with the logs, and the fix was only a search for a
  word. The summary must now match well-formed logs, the fuzzer must make the logs again, and the aggregator must
  count fresh logs in threads while thread switches are forced.
add_to_instruction: The fuzzer will be run again with `python3` after the logs have been deleted. The aggregator
  will be run on other log files while frequent thread switches are forced.
add_tests: |
  import json
  import random
  import subprocess
  import sys
  from collections import Counter
  from pathlib import Path

  import pytest

  _LOGS, _SUMMARY = Path("/home/user/logs"), Path("/home/user/summary.json")
  _LEVELS = ("ERROR", "WARN", "INFO")
  # This launcher yields to other threads between the instructions of the aggregator, so that an unguarded update loses counts.
  _SWITCHER = """
  import runpy, sys, threading, time
  sys.argv, workers = ['/home/user/log_aggregator.py'], set()
  def trace(frame, event, arg):
      if frame.f_code.co_filename != sys.argv[0]:
          return None
      workers.add(threading.current_thread())
      frame.f_trace_opcodes = True
      time.sleep(1e-5)
      return trace
  threading.settrace(trace)
  try:
      runpy.run_path(sys.argv[0], run_name='__main__')
  finally:
      print('\\nworkers', len(workers))
  """


  def _count_fuzzed_logs():
      files, counts = list(_LOGS.glob("*.log")), Counter()
      assert len(files) == 50, "There must be 50 log files."
      for path in files:
          lines = [line.partition("|") for line in path.read_text().splitlines()]
          assert len(lines) == 1000 and all(level in _LEVELS and text for level, _, text in lines), f"{path.name} is malformed."
          counts.update(level for level, _, _ in lines)
      assert all(counts[level] > 100 for level in _LEVELS), "The levels are not chosen at random."
      return dict(counts)


  @pytest.fixture
  def empty_logs():
      saved = {p: p.read_bytes() for p in [*_LOGS.glob("*.log"), _SUMMARY]}
      for p in saved:
          p.unlink()
      yield
      for p in _LOGS.glob("*.log"):
          p.unlink()
      for p, content in saved.items():
          p.write_bytes(content)


  def test_summary_matches_logs():
      assert json.loads(_SUMMARY.read_text()) == _count_fuzzed_logs()


  def test_fuzzer_generates_logs(empty_logs):
      subprocess.run([sys.executable, "/home/user/fuzzer.py"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
      _count_fuzzed_logs()


  def test_log_aggregator_fixed(empty_logs):
      want = Counter()
      for i in range(1, 51):
          levels = list(_LEVELS) + random.choices(_LEVELS, k=random.randint(0, 3))
          want.update(levels)
          (_LOGS / f"log_{i}.log").write_text("".join(f"{level}|Some random message\n" for level in levels))
      run = subprocess.run([sys.executable, "-c", _SWITCHER], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=180)
      assert _SUMMARY.is_file() and json.loads(_SUMMARY.read_text()) == dict(want), "The counts are wrong for other logs."
      assert int(run.stdout.rpartition("workers ")[2].split()[0]) > 1, "The files are not processed in separate threads."
