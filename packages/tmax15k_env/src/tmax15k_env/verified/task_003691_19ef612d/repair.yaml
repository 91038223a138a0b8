format: 1
made_for: sha256:dd694503d3b037617be8d6163879743c5bd063a0d17432d43402d1c5806852e4
reason: Only four handed-out samples were graded, and the extractor was never checked. The repair rebuilds and tries
  the extractor, and grades many shuffled binaries that differ only in the embedded string, with near misses among
  the clean ones.
add_to_instruction: The checks will rebuild the extractor with `make`, and will also run the classifier on other
  binaries, which are malicious exactly when they contain the magic string.
remove_tests:
- test_evil_corpus_classification
- test_clean_corpus_classification
add_tests: |
  import os, random, shutil, subprocess
  from pathlib import Path

  _MAGIC = "8A4F9E2C0B1D7653"
  _HEX = "0123456789ABCDEF"
  _EXTRACTOR = Path("/app/extractor_src/bin_extractor")

  def _random_key():
      return "".join(random.choices(_HEX, k=16))

  def _binary_maker(tmp):
      """Compile one harmless program, and return a function that puts a key into it."""
      slot = "Q" * 16
      (tmp / "s.c").write_text(f'const char *text = "{slot}";\nint main(void) {{ return 0; }}\n')
      subprocess.run(["gcc", "s.c", "-o", "s"], cwd=tmp, check=True)
      base = (tmp / "s").read_bytes()
      return lambda key: base.replace(slot.encode(), key.encode()) + bytes(random.randrange(300))

  def test_extractor_builds_and_works(tmp_path):
      """Both the delivered extractor and a clean build must print an embedded string."""
      copy, key, sample = tmp_path / "src", _random_key(), tmp_path / "sample"
      shutil.copytree(_EXTRACTOR.parent, copy, ignore=shutil.ignore_patterns("*.o", "bin_extractor"))
      subprocess.run(["make"], cwd=copy, check=True, timeout=60)
      sample.write_bytes(_binary_maker(tmp_path)(key))
      for exe in (_EXTRACTOR, copy / "bin_extractor"):
          assert exe.read_bytes().startswith(b"\x7fELF")
          out = subprocess.run([str(exe), str(sample)], capture_output=True, timeout=20).stdout
          assert key.encode() in out and b"\0" not in out, "The extractor does not print the strings."

  def test_classifier_on_fresh_binaries(tmp_path):
      """The classifier must find the exact string, and must use the extractor."""
      make = _binary_maker(tmp_path)
      near = [_MAGIC[:i] + random.choice(_HEX.replace(c, "")) + _MAGIC[i + 1:] for i, c in enumerate(_MAGIC)]
      cases = [(make(k), 0) for k in near + [_random_key() for _ in range(6)]]
      cases += [(make(_MAGIC), 1) for _ in range(18)]
      for label, code in (("clean", 0), ("evil", 1)):
          cases += [(p.read_bytes(), code) for p in Path("/app/corpora", label).glob("*_bin_?")]
      random.shuffle(cases)
      real, mark = tmp_path / "real", tmp_path / "used"
      shutil.copy(_EXTRACTOR, real)
      wrong = 0
      try:
          _EXTRACTOR.write_text(f'#!/bin/sh\n: >{mark}\nexec {real} "$@"\n')
          for data, code in cases:
              path = tmp_path / os.urandom(6).hex()
              path.write_bytes(data)
              path.chmod(0o755)
              wrong += subprocess.run(["bash", CLASSIFIER_SCRIPT, str(path)], capture_output=True, timeout=30).returncode != code
      finally:
          _EXTRACTOR.write_bytes(real.read_bytes())
      assert wrong == 0, f"{wrong} of {len(cases)} binaries were misjudged."
      assert mark.exists(), "The classifier does not use bin_extractor."
paths:
  unclassed_paths:
  - /app/corpora/clean
  - /app/corpora/evil
closes:
- hands-out-corpus
