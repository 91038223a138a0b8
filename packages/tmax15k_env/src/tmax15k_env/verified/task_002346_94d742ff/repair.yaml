format: 1
made_for: sha256:fde8e9aa17de5e1ecbb35ae65492e59ed783e3fc144b07f9806bcc3d64248481
reason: The aggregator was never run and the average was not checked, so a typed report was paid. The average is
  now checked, with or without the anomaly, and the script must total fresh logs in several threads while thread
  switches are forced.
add_to_instruction: The script will also be run from the workspace with other files in `logs/` while frequent thread
  switches are forced. Keep the keys of `report.json`, and count every log line in `total_requests`.
remove_tests:
- test_script_modified_for_concurrency
add_tests: |
  import json
  import random
  import subprocess
  import sys
  from pathlib import Path

  _WORKSPACE = Path("/home/user/ticket_8492")
  _REPORT = _WORKSPACE / "report.json"
  # This launcher yields to other threads between the instructions of the aggregator, so that an unguarded update loses counts.
  _SWITCHER = """
  import runpy, sys, threading, time
  sys.argv, workers = ['/home/user/ticket_8492/aggregate_logs.py'], set()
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


  def test_reported_average():
      rng = random.Random(42)
      total = sum(round(rng.uniform(0.1, 2.0), 3) for _ in range(5000))
      average = json.loads(_REPORT.read_text())["average_response_time"]
      correct = min(abs(average - total / 5000), abs(average - (total - 99999.999) / 5001)) < 0.006
      assert correct, "The average is wrong, both with and without the anomaly."


  def test_aggregator_on_fresh_logs():
      logs = _WORKSPACE / "logs"
      saved = {p: p.read_bytes() for p in [*logs.glob("*.txt"), _REPORT]}
      fresh, top = [logs / f"log_{i:03d}.txt" for i in range(50)], random.uniform(0.5, 2.0)
      times = []
      try:
          for p in saved:
              p.unlink()
          for i, p in enumerate(fresh):
              values = [round(random.uniform(0.1, top), 3) for _ in range(random.randint(2, 4))]
              p.write_text("".join(f"REQ_{i}_{j},{v:.3f}\n" for j, v in enumerate(values)))
              times += values
          run = subprocess.run([sys.executable, "-c", _SWITCHER], cwd=_WORKSPACE, stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=180)
          assert _REPORT.is_file(), "The script wrote no report."
          report = json.loads(_REPORT.read_text())
          assert report["total_requests"] == len(times), "The request count is wrong for other logs."
          assert abs(report["average_response_time"] - sum(times) / len(times)) < 0.006, "The average is wrong for other logs."
          assert int(run.stdout.rpartition("workers ")[2].split()[0]) > 1, "The files are not processed by several threads."
      finally:
          for p in fresh:
              p.unlink(missing_ok=True)
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/ticket_8492/.env
  - /home/user/ticket_8492/aggregate_logs.py
  - /home/user/ticket_8492/logs
