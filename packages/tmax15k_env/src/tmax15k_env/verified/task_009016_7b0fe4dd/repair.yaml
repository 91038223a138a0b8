format: 1
made_for: sha256:7f04d607f2762e2f6531c29c77d8536290f5f362bff1e14ab80462e7bde837c8
reason: The parser and the analysis were never run, and any passing test file was trusted. The verifier now runs
  both on random symbols, and requires the suite to use hypothesis and to fail on parsers with a wrong name or size.
add_to_instruction: The tests will also call `parse_line` on other lines, run `analyze_symbols.py` without arguments
  on another dump at the same path, and check that your test suite fails when `parse_line` returns a wrong name
  or size.
add_tests: |
  def _fresh_symbols():
      """Return random symbols as (line, record) pairs, and the names that conflict."""
      import random
      addresses = iter(random.sample(range(0x1000, 0xfffff), 40))
      pairs, conflicts = [], []
      for i, kind in enumerate(["size", "type", "both", "same", "same", "single", "undefined", "size"]):
          name = "sym_%x_%d" % (random.getrandbits(24), i)
          if kind == "undefined":
              pairs.append((" " * 17 + "U " + name, {"address": None, "size": None, "type": "U", "name": name}))
              continue
          sizes, types = random.sample(range(16, 4096), 2), random.sample("TDWR", 2)
          if kind in ("size", "type", "both"):
              conflicts.append(name)
          for k in range(1 if kind == "single" else 2):
              r = {"address": "%016x" % next(addresses), "size": sizes[k if kind in ("size", "both") else 0],
                   "type": types[k if kind in ("type", "both") else 0], "name": name}
              gap = " " * random.randint(1, 3)
              pairs.append((gap.join([r["address"], "%016x" % r["size"], r["type"], name]), r))
      random.shuffle(pairs)
      return pairs, conflicts


  def test_parser_on_fresh_lines(tmp_path):
      import sys
      pairs, _ = _fresh_symbols()
      out = tmp_path / "parsed.json"
      code = ("import json, sys, symbol_parser\n"
              "with open(sys.argv[1], 'w') as f: json.dump([symbol_parser.parse_line(l) for l in sys.argv[2:]], f)")
      subprocess.run([sys.executable, "-c", code, str(out)] + [l for l, _ in pairs], cwd="/home/user", check=True, timeout=60)
      assert json.loads(out.read_text()) == [r for _, r in pairs]


  def test_analysis_on_fresh_dump():
      import sys
      from pathlib import Path
      pairs, conflicts = _fresh_symbols()
      dump, out = Path("/home/user/nm_output.txt"), Path("/home/user/conflicts.json")
      saved = {p: p.read_bytes() for p in (dump, out)}
      try:
          dump.write_text("".join(l + "\n" for l, _ in pairs))
          out.unlink()
          subprocess.run([sys.executable, "/home/user/analyze_symbols.py"], cwd="/home/user", check=True, timeout=60)
          assert json.loads(out.read_text()) == {
              n: sorted((r for _, r in pairs if r["name"] == n), key=lambda r: r["address"]) for n in conflicts}
      finally:
          for p, content in saved.items():
              p.write_bytes(content)


  def test_test_symbol_parser_exists_and_passes(tmp_path):
      """The suite must use hypothesis, pass as it is, and fail when names or sizes are parsed wrongly."""
      import sys
      from pathlib import Path
      # The plugin notes hypothesis tests, and turns off shrinking and timing checks.
      (tmp_path / "quick_profile.py").write_text(
          "from hypothesis import HealthCheck, Phase, settings\n"
          "settings.register_profile('quick', phases=[Phase.explicit, Phase.generate], deadline=None,\n"
          "                          database=None, suppress_health_check=list(HealthCheck))\n"
          "settings.load_profile('quick')\n"
          "def pytest_collection_modifyitems(items):\n"
          "    if any(getattr(getattr(i, 'obj', None), 'is_hypothesis_test', False) for i in items):\n"
          "        open(%r, 'w').close()\n" % str(tmp_path / "uses_hypothesis"))
      env = dict(os.environ, PYTHONPATH=str(tmp_path), PYTHONDONTWRITEBYTECODE="1")

      def run():
          return subprocess.run([sys.executable, "-m", "pytest", "-qx", "--tb=no", "-p", "quick_profile", "-p", "no:cacheprovider",
                                 "test_symbol_parser.py"], cwd="/home/user", env=env, capture_output=True, text=True, timeout=180)

      result = run()
      assert result.returncode == 0, result.stdout
      assert (tmp_path / "uses_hypothesis").exists(), "The suite has no hypothesis test."
      parser = Path("/home/user/symbol_parser.py")
      source = parser.read_bytes()
      try:
          for key, change in (("name", "'x'"), ("size", "1")):
              parser.write_bytes(source + (
                  "\n_real_parse_line = parse_line\n"
                  "def parse_line(line):\n"
                  "    r = _real_parse_line(line)\n"
                  "    if r and r[%r] is not None:\n"
                  "        r[%r] += %s\n"
                  "    return r\n" % (key, key, change)).encode())
              assert run().returncode != 0, "The suite does not notice a wrong " + key + "."
      finally:
          parser.write_bytes(source)
paths:
  unclassed_paths:
  - /home/user/nm_output.txt
closes:
- trusts-agent-checks
