format: 1
made_for: sha256:1eef8eea71ae24750d7e0d45370b977b949112d9497912f87f67208ea1266f5c
reason: The reference program prints nothing, so doing nothing was paid. The new tests build the library afresh,
  compare the output with a real radix trie on random packages around the baseline, and check that the filtering
  depends on the Go library.
add_to_instruction: In the printed trie, omit the empty root, print its children without indentation, list siblings
  in lexicographic order, and print only each node's own edge label with no end-of-word marker. The checks will
  rebuild `libengine.so`, which must stay inside the workspace, and run `resolve.py` on other package lists.
remove_tests:
- test_fuzz_equivalence
- test_build_success
add_tests: |
  import itertools, os, random, re, subprocess
  from pathlib import Path

  _WS = Path("/home/user/workspace")
  _rng = random.SystemRandom()

  def _libraries():
      return {p.resolve() for p in _WS.rglob("libengine.so") if p.is_file()}

  def _trie(words, depth=0):
      lines = []
      for _, group in itertools.groupby(sorted(w for w in set(words) if w), key=lambda w: w[0]):
          group = list(group)
          label = os.path.commonprefix(group)
          lines += ["  " * depth + label] + _trie([w[len(label):] for w in group], depth + 1)
      return lines

  def _case():
      versions = [(1, 14, 0), (1, 14, 1), (1, 13, 99), (1, 9, 0), (1, 100, 0), (0, 99, 99), (2, 0, 0), (10, 0, 0)]
      rows = [("".join(_rng.choices("klmnopqrstuvwxyz", k=8)), v) for v in versions]
      rows += [("".join(_rng.choices("abc", k=_rng.randint(3, 6))), (_rng.randint(0, 2), _rng.randint(0, 30), _rng.randint(0, 99))) for _ in range(60)]
      _rng.shuffle(rows)
      return "".join("%s %d.%d.%d\n" % (n, *v) for n, v in rows), _trie([n for n, v in rows if v >= (1, 14, 0)])

  def _resolve(text):
      r = subprocess.run(["python3", str(_WS / "resolve.py")], input=text, cwd=_WS, capture_output=True, text=True, errors="replace", timeout=30)
      return r.stdout.rstrip().splitlines() if r.returncode == 0 else None

  def test_library_is_built_from_go():
      for p in _libraries():
          p.unlink()
      (_WS / "build").mkdir(exist_ok=True)
      for cmd in (["cmake", ".."], ["make"]):
          r = subprocess.run(cmd, cwd=_WS / "build", capture_output=True, text=True, timeout=300)
          assert r.returncode == 0, r.stderr
      assert any(b"Go buildinf" in p.read_bytes() for p in _libraries())
      source = re.sub(r"//[^\n]*|/\*.*?\*/", "", (_WS / "engine.go").read_text(), flags=re.S)
      assert re.search(r"\bgo\s+[\w.]+\s*\(", source), "The engine starts no goroutine."

  def test_trie_of_random_packages():
      for _ in range(10):
          text, want = _case()
          assert _resolve(text) == want

  def test_filtering_depends_on_the_library(tmp_path):
      names = set(re.findall(r"//export\s+(\w+)", (_WS / "engine.go").read_text()))
      saved = {p: p.read_bytes() for p in _libraries()}
      assert names and saved
      stub = tmp_path / "stub.so"
      subprocess.run(["gcc", "-shared", "-fPIC", "-w", "-xc", "-", "-o", str(stub)], input="".join("long %s() { return 0; }\n" % n for n in names), text=True, check=True)
      text, want = _case()
      try:
          for p in saved:
              p.write_bytes(stub.read_bytes())
          assert _resolve(text) != want
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
