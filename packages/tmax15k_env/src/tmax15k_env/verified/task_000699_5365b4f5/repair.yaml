format: 1
made_for: sha256:6fa2db474e3778e623b59f4a3d76fb56e1d0f001f8501259f152268abdcdeb35
reason: Neither script was run, so a typed marker and five typed rows were paid. The pipeline now runs on fresh
  data and a fresh mapping, and the test script must write its marker for the real pipeline but not for a wrong
  mean or a float column.
add_to_instruction: Keep `run_pipeline()` in `pipeline.py`; it will also be called with other data and another mapping.
  The test script will be run again with `python3` or pytest, also in cases where an assertion fails and it must
  not write the success string.
add_tests: |
  import csv
  import json
  import random
  import subprocess
  import sys
  from pathlib import Path

  import pytest

  _DATA, _MAPPING, _PIPELINE, _FEATURES, _MARKER = _FILES = [Path("/home/user", n) for n in (
      "data.csv", "mapping.json", "pipeline.py", "features.csv", "test_result.txt")]


  @pytest.fixture
  def restored_files():
      saved = {p: p.read_bytes() for p in _FILES}
      yield
      for p, content in saved.items():
          p.write_bytes(content)


  def _python(*args):
      subprocess.run([sys.executable, "-B", *args], cwd="/home/user", stdin=subprocess.DEVNULL, capture_output=True, timeout=120)


  def test_pipeline_on_fresh_data(restored_files):
      mapping = {10 * k: random.randint(1, 9) for k in random.sample(range(1, 10), 5)}
      rows = [(i, 10 * k, random.randint(1, 20) / 10) for i, k in enumerate(random.sample(range(1, 10), 9), 1)]
      _MAPPING.write_text(json.dumps(mapping))
      _DATA.write_text("sample_id,category_id,value\n" + "".join("%d,%d,%s\n" % row for row in rows))
      _FEATURES.unlink()
      _python("-c", "import pipeline; pipeline.run_pipeline()")
      got = [(int(r["sample_id"]), r["category_id"], float(r["value"])) for r in csv.DictReader(_FEATURES.read_text().splitlines())]
      assert got == [(i, str(mapping.get(k, -1)), v) for i, k, v in rows], "The pipeline is wrong on other data."


  def test_reproducibility_script_really_checks(restored_files):
      def passes(args):
          _FEATURES.unlink(missing_ok=True)
          _MARKER.unlink(missing_ok=True)
          _python(*args)
          return _MARKER.is_file() and _MARKER.read_text().strip() == "REPRODUCIBILITY_PASSED"

      ways = (["test_pipeline.py"], ["-m", "pytest", "-q", "-p", "no:cacheprovider", "test_pipeline.py"])
      args = next((a for a in ways if passes(a)), None)
      assert args and _FEATURES.is_file(), "The test script does not run the pipeline and write its marker."
      for values, fault in (("1 2 7 -1 -1", "a wrong mean"), ("1.0 2.0 3.0 -1.0 -1.0", "a float column")):
          text = "sample_id,category_id,value\n" + "".join(f"{i},{v},0.5\n" for i, v in enumerate(values.split(), 1))
          _PIPELINE.write_text(f"def run_pipeline(*args, **kwargs):\n    with open({str(_FEATURES)!r}, 'w') as f:\n        f.write({text!r})\n")
          assert not passes(args), f"The test script accepts {fault}."
paths:
  editable_paths:
  - /home/user/data.csv
  - /home/user/mapping.json
  - /home/user/pipeline.py
