format: 1
made_for: sha256:eb6eca7a6439ec56722b9a307617c08738af687d86155f08c5e50db686a6a3db
reason: The only graded archives were the six handed-out samples, which could be memorised. The repair generates
  many safe, malicious and malformed archives, and grades them in a random order under neutral names.
add_to_instruction: The checks will also run the sanitiser on other archives in the same format. A symlink's target
  is relative to the directory that holds the link.
remove_tests:
- test_adversarial_corpus
add_tests: |
  import os, random, string, struct, subprocess
  from pathlib import Path

  def _name():
      return "".join(random.choices(string.ascii_lowercase, k=random.randint(6, 12)))

  def _archive(entries):
      """Pack the entries between a few harmless files."""
      filler = lambda: [(0, _name(), random.choice([os.urandom(30), b"../../etc/passwd", b"/etc/passwd"]))
                        for _ in range(random.randint(1, 3))]
      entries = filler() + entries + filler()
      out = b"XAR2" + struct.pack("<I", len(entries))
      for kind, path, data in entries:
          data = data.encode() if isinstance(data, str) else data
          out += struct.pack("<BH", kind, len(path)) + path.encode() + struct.pack("<Q", len(data)) + data
      return out

  def _chain(length, loop=False):
      names = [_name() for _ in range(length + 1)]
      if loop:
          names[-1] = names[0]
      links = [(1, a, b) for a, b in zip(names, names[1:])]
      random.shuffle(links)
      return links if loop else [(0, names[-1], "x")] + links

  def test_fresh_archives(tmp_path):
      """Each rule is tried on random archives, next to safe archives that look similar."""
      assert Path("/home/user/sanitiser.cpp").is_file()
      assert Path("/home/user/sanitiser").read_bytes().startswith(b"\x7fELF"), "The sanitiser is not compiled."
      cases = []
      for _ in range(5):
          d, f, g = _name(), _name(), _name()
          folder, file = (2, d, ""), (0, f, _name())
          safe = [[], [folder, (0, f"{d}/{f}", g)], [(0, f"{f}..{g}", g)], [folder, (0, f"{d}/../{f}", g)],
                  [file, folder, (1, f"{d}/{g}", f"../{f}")], _chain(1), _chain(random.randint(2, 3)), _chain(4)]
          evil = [[(0, f"/{f}", g)], [(2, f"/{d}", "")], [file, (1, f"/{g}", f)], [(0, f"../{f}", g)],
                  [folder, (0, f"{d}/../../{f}", g)], [(1, g, f"/{f}")], [(1, g, f"../{f}")],
                  [folder, (1, f"{d}/{g}", f"../../{f}")], _chain(1, True), _chain(random.randint(2, 4), True),
                  _chain(6), _chain(random.randint(7, 10))]
          cases += [(_archive(e), 0) for e in safe] + [(_archive(e), 1) for e in evil]
          cases += [(b"XBR2" + _archive([file])[4:], 1), (_archive([file])[:-random.randint(1, 9)], 1)]
      for label, code in (("clean", 0), ("evil", 1)):
          cases += [(p.read_bytes(), code) for p in Path("/app/corpus", label).glob("*.xar2")]
      random.shuffle(cases)
      wrong = 0
      for data, code in cases:
          path = tmp_path / (_name() + ".xar2")
          path.write_bytes(data)
          wrong += subprocess.run(["/home/user/sanitiser", str(path)], capture_output=True, timeout=20).returncode != code
      assert wrong == 0, f"{wrong} of {len(cases)} archives were misjudged."
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
