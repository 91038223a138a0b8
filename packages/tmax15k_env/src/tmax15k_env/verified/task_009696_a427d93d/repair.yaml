format: 1
made_for: sha256:0655ffced90dbc07dd365d1cd2c70d4df13e2f1ead261035c0422756fa3b90d4
reason: The Python script was never run and the C source was never built. New tests rebuild and run the extractor,
  and run the script on added random artifacts.
add_to_instruction: The extractor will be rebuilt from your source with `make`, and `python3 /home/user/process_artifacts.py`
  will be run again after further artifacts have been added.
add_tests: |
  import json, random, shutil, subprocess
  from pathlib import Path


  def test_artifact_metrics_json_correct():
      metrics = json.loads(Path("/home/user/artifact_metrics.json").read_text())
      assert metrics == {"core_v1.bin": 60, "lib_legacy.bin": 50, "module_A.bin": 20, "module_B.bin": 57}


  def test_extractor_source_is_fixed(tmp_path):
      tools = tmp_path / "build_tools"
      shutil.copytree("/home/user/build_tools", tools)
      (tools / "extractor").unlink(missing_ok=True)
      assert subprocess.run(["make", "-B"], cwd=tools, capture_output=True, timeout=120).returncode == 0, "The extractor does not build."
      sample = tmp_path / "sample.bin"
      for exe in (tools / "extractor", Path("/home/user/build_tools/extractor")):
          assert exe.read_bytes()[:4] == b"\x7fELF", "The extractor is not a compiled program."
          for size in (3, 8, 21, 60):
              data = os.urandom(size).hex()
              sample.write_text(f"JUNK_HEX[{data}]TRAIL")
              run = subprocess.run([exe, sample], capture_output=True, timeout=30)
              assert run.returncode == 0 and run.stdout.strip() == b"ENCODED:" + data.encode(), "The extractor's output is wrong."


  def test_script_on_more_artifacts():
      out = Path("/home/user/artifact_metrics.json")
      saved, added = out.read_bytes(), []
      expected = json.loads(saved)
      try:
          for form in ("{a} + {b} * {c}", "({bc} / {c}) + {a}", "{a} * {b} * {c} - {b}", "{abc} - {b} * {c}"):
              a, b, c = (random.randint(2, 40) for _ in range(3))
              text = form.format(a=a, b=b, c=c, bc=b * c, abc=a * b * c)
              path = Path(f"/home/user/artifacts/module_{os.urandom(4).hex()}.bin")
              added.append(path)
              path.write_text(f"PADDING_HEX[{text.encode().hex()}]FOOTER")
              expected[path.name] = int(eval(text))
          out.unlink()
          subprocess.run(["python3", "/home/user/process_artifacts.py"], cwd="/home/user", capture_output=True, timeout=60)
          assert out.is_file() and json.loads(out.read_text()) == expected, "The metrics are wrong for added artifacts."
      finally:
          for path in added:
              path.unlink(missing_ok=True)
          out.write_bytes(saved)
paths:
  unclassed_paths:
  - /home/user/artifacts
