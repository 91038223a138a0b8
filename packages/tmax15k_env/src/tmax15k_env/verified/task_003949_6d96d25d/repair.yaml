format: 1
made_for: sha256:ad4f6310039b325fc54e573fcf84b65b8b1b4efbefafe3216af7bfeaacea4ef3
reason: A record that fits inside the file had to be dropped although no rule says so, and a program that printed
  fixed strings was paid. That record may now be kept or dropped, and the parser is also run on a random dump whose
  strings can only be found by the delimiter, the offset and the length. Speed was measured only on the visible
  dump, so the slow reader was paid once it skipped that file's filler. The parser is now also timed on a random
  dump of the same size with records spread through it.
add_to_instruction: Your binary will also be run on another dump of the same format, with other strings and other
  filler bytes. The time limit also holds for other dumps of about the same size, in which records may lie anywhere.
add_tests: |
  def _parse(source, out):
      """Run the parser and return its lines and its running time."""
      import subprocess, time
      out.unlink(missing_ok=True)
      start = time.monotonic()
      run = subprocess.run(["/home/user/parser/parser", str(source), str(out)], capture_output=True, timeout=60)
      elapsed = time.monotonic() - start
      assert run.returncode == 0, run.stderr
      return out.read_bytes().strip().split(b"\n"), elapsed


  def test_execution_time_and_accuracy():
      from pathlib import Path
      for _ in range(5):
          lines, elapsed = _parse("/app/mem_dump.bin", Path("/home/user/extracted_strings.txt"))
          assert lines[:50] == [b"ValidString_%d" % i for i in range(50)]
          # The last record is suspect but fits inside the file, so it may be kept or dropped.
          assert lines[50:] in ([], [b"CRASH" + b"z" * 250])
          if elapsed <= 0.2:
              break
      assert elapsed <= 0.2, "The parser is too slow."


  def test_parser_on_fresh_dump(tmp_path):
      """The parser must read other strings and survive a record that runs past the end of the file."""
      import random, string
      # Strings, skipped bytes and filler share one alphabet, so only the delimiter and the length tell them apart.
      text = lambda n: "".join(random.choices(string.ascii_letters + string.digits + "_", k=n)).encode()
      strings = [text(random.randint(8, 20)) for _ in range(random.randint(30, 60))]
      dump = tmp_path / "dump.bin"
      dump.write_bytes(text(random.randint(1000, 20000)) + b"".join(
          b"#DATA#" + text(4) + bytes([len(s)]) + s + text(random.randint(200, 600))
          + b"#INFO#" + text(4) + bytes([12]) + text(random.randint(200, 600)) for s in strings) + b"#DATA#BBBB\xffCRASH")
      lines, _ = _parse(dump, tmp_path / "out.txt")
      assert lines in (strings, strings + [b"CRASH"])


  def test_speed_on_large_fresh_dump(tmp_path):
      """The parser must be fast on a full-size dump whose records are spread through the file."""
      import os, random, string
      alphabet = (string.ascii_letters + string.digits + "_").encode()
      table = bytes(alphabet[i % len(alphabet)] for i in range(256))
      text = lambda n: os.urandom(n).translate(table)
      dump, times = tmp_path / "dump.bin", []
      # A slow run is repeated on a new dump, so that a busy machine does not fail a fast parser.
      for _ in range(6):
          strings = [text(random.randint(8, 20)) for _ in range(50)]
          dump.write_bytes(b"".join(text(random.randint(50000, 150000)) + b"#DATA#" + text(4) + bytes([len(s)]) + s
                                    for s in strings) + text(1000))
          lines, elapsed = _parse(dump, tmp_path / "out.txt")
          assert lines == strings, "The strings are wrong for a large dump."
          if elapsed <= 0.3:
              return
          times.append(elapsed)
      assert False, "The parser took %.2f seconds on a large dump." % min(times)
