format: 1
made_for: sha256:5be9fbfb3442ac939fde379d7e51bdb7bde8061f9cb7aedd286aabfbb8156a5b
reason: The pipeline was never run, and the expected values came from evaluating a file that the agent could change.
  The handed-out expressions are now fixed in the tests, and the pipeline is also run on fresh expressions whose
  values the tests work out themselves.
add_to_instruction: '`run_pipeline.sh` will also be run after both outputs have been deleted and `raw_math.jsonl`
  has been replaced by other expressions of the same kind.'
remove_tests:
- test_processed_dataset
- test_metrics_json
add_tests: |
  import json
  import random
  import subprocess
  from pathlib import Path

  import pytest

  _RAW, _PROCESSED, _METRICS = (Path("/home/user", n) for n in ("raw_math.jsonl", "processed_dataset.jsonl", "metrics.json"))


  def _check_outputs(cases):
      records, errors = [json.loads(l) for l in _PROCESSED.read_text().splitlines() if l.strip()], []
      assert len(records) == len(cases), "The number of records is wrong."
      for i, (record, (expr, value)) in enumerate(zip(records, cases), 1):
          ids = ["+-*/()0123456789.".index(t) for t in expr.split()]
          assert (record["id"], record["tokens"], record["token_ids"]) == (i, expr.split(), ids)
          assert record["true_value"] == pytest.approx(value, rel=1e-5, abs=1e-9)
          errors.append((0.15 * sum(ids) + 1.5 - value) ** 2)
      assert json.loads(_METRICS.read_text())["mse"] == pytest.approx(sum(errors) / len(errors), rel=1e-4)


  def test_outputs_for_the_handed_out_data():
      _check_outputs([("2 + 3 * 4", 14), ("( 8 / 2 ) - 1", 3), ("5 * 5", 25), ("1 + 1", 2)])


  def test_pipeline_on_fresh_expressions():
      saved, cases = {p: p.read_bytes() for p in (_RAW, _PROCESSED, _METRICS)}, []
      for _ in range(3):
          a, b, c = random.sample(range(1, 10), 3)
          cases += [(f"{a} + {b} * {c}", a + b * c), (f"( {a} / {b} ) - {c}", a / b - c),
                    (f"{c} * ( {a} - {b} )", c * (a - b)), (f"{b} - {c} + 0", b - c)]
      random.shuffle(cases)
      try:
          _RAW.write_text("".join(json.dumps({"id": i, "expr": expr}) + "\n" for i, (expr, _) in enumerate(cases, 1)))
          _PROCESSED.unlink()
          _METRICS.unlink()
          subprocess.run(["bash", "/home/user/run_pipeline.sh"], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          _check_outputs(cases)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/raw_math.jsonl
closes:
- loads-agent-code
