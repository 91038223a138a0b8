format: 1
made_for: sha256:664b897e52c90b3be549e4d403ecf5b5b2500211ebfca89560ed008b89ae928c
reason: The fuzzer and the wrapper were never run, and a test build that holds the crashing sequence as a constant
  lets a fuzzer look it up. All three scripts now run against a recording build that holds the sequence only in
  scrambled form. The sequence is an ordinary part of random data, and the fuzzer must narrow it down to four bytes.
add_to_instruction: The checks will run your three scripts with `python3`, without arguments, from `/home/user/app`,
  against other builds of `/home/user/app/libfastparse.so`. They will run `safe_report_generator.py` on another
  `data.bin` with the same crashing sequence. They will run `fuzzer.py` with a build that crashes on a different
  4-byte sequence, which occurs inside one chunk of a small new `data.bin`; within a minute it must find that sequence
  by calling the library, and print it in hexadecimal, without the surrounding data, on the last line of its standard
  output. Leave the library and `data.bin` unchanged.
add_tests: |
  import contextlib, hashlib, os, random, re, subprocess
  from pathlib import Path

  _APP = Path("/home/user/app")
  _SIG = bytes.fromhex("deadbeef")
  _SOURCE = r"""
  #include <stdio.h>
  #include <string.h>
  int parse_record(const char *d, int n) {
      FILE *f = fopen("%s", "a");
      if (f) {
          for (int i = 0; i < n; i++) fprintf(f, "%%02x", (unsigned char)d[i]);
          fputc('\n', f);
          fclose(f);
      }
      for (int i = 0; i + 4 <= n; i++) {
          unsigned v;
          memcpy(&v, d + i, 4);
          v *= %du;
          v ^= v >> 15;
          v *= %du;
          if (v == %du) *(volatile char *)0 = 1;
      }
      return 1;
  }
  """

  @contextlib.contextmanager
  def _recording_library(tmp, sig, data=None):
      """Swap in a library that records its calls, and put everything back afterwards."""
      log = tmp / "calls"
      log.write_text("")
      # The build holds only a one-to-one scrambling of the sequence, so searching the file does not reveal it.
      a, b = (random.getrandbits(32) | 0x10000001 for _ in range(2))
      v = int.from_bytes(sig, "little") * a % 2**32
      (tmp / "p.c").write_text(_SOURCE % (log, a, b, (v ^ v >> 15) * b % 2**32))
      subprocess.run(["gcc", "-shared", "-fPIC", "-o", str(tmp / "p.so"), str(tmp / "p.c")], check=True)
      (tmp / "p.c").unlink()
      paths = [_APP / n for n in ("libfastparse.so", "data.bin", "processed.log")]
      paths += [_APP.parent / n for n in ("bad_signature.txt", "mre.py", "safe_report_generator.py")]
      saved = {p: p.read_bytes() for p in paths if p.exists()}
      try:
          (_APP / "libfastparse.so").write_bytes((tmp / "p.so").read_bytes())
          if data is not None:
              (_APP / "data.bin").write_bytes(data)
          yield lambda: log.read_text().split()
      finally:
          for p, b in saved.items():
              p.write_bytes(b)

  def _run_script(name):
      return subprocess.run(["python3", "/home/user/" + name], cwd=_APP, stdin=subprocess.DEVNULL,
                            capture_output=True, text=True, errors="replace", timeout=120)

  def _noise(n, sig):
      return bytearray(random.choices([b for b in range(256) if b != sig[0]], k=n))

  def test_mre_py_segfaults(tmp_path):
      """The reproducer must crash by passing the sequence to the library."""
      with _recording_library(tmp_path, _SIG) as calls:
          assert _run_script("mre.py").returncode in (139, -11), "The reproducer did not segfault."
          assert _SIG.hex() in calls(), "The reproducer did not pass the sequence to parse_record."

  def test_processed_log():
      assert (_APP / "processed.log").read_text().strip() == "Processed 1000 chunks"

  def test_wrapper_on_other_data(tmp_path):
      """The wrapper must pass everything but the sequence to the library and count the chunks."""
      n = random.randint(60, 400)
      data = _noise(64 * n - 8, _SIG)
      for chunk in random.sample(range(n - 1), 4):
          at = 64 * chunk + random.randint(4, 55)
          data[at:at + 4] = _SIG
      data = bytes(data)
      with _recording_library(tmp_path, _SIG, data) as calls:
          (_APP / "processed.log").unlink(missing_ok=True)
          r = _run_script("safe_report_generator.py")
          assert r.returncode == 0, r.stderr[-500:]
          assert (_APP / "processed.log").read_text().strip() == f"Processed {n} chunks"
          pattern = b".{0,4}".join(re.escape(p) for p in data.split(_SIG))
          passed = bytes.fromhex("".join(calls()))
          assert re.fullmatch(pattern, passed, re.S), "The library did not receive the sanitized data."

  def test_data_unchanged():
      assert hashlib.sha256((_APP / "data.bin").read_bytes()).hexdigest() == "b5d60149c6960f70632222187dbb5025a957c4be7661982797061bd13d7ca1dc"

  def test_fuzzer_finds_another_sequence(tmp_path):
      """The fuzzer must isolate a sequence that only the library's behaviour tells from the other data."""
      for _ in range(2):
          while True:
              data = os.urandom(64 * 6)
              at = 64 * random.randint(1, 4) + random.randint(4, 55)
              sig = data[at:at + 4]
              if len(set(sig)) == 4 and min(sig) >= 16 and data.count(sig) == 1:
                  break
          with _recording_library(tmp_path, sig, data) as calls:
              lines = _run_script("fuzzer.py").stdout.strip().splitlines()
              assert lines, "The fuzzer printed nothing."
              last = re.sub(r"0x|\\x|[\s,:-]", "", lines[-1].lower())
              assert sig.hex() in last, "The fuzzer did not find the sequence."
              # A label or an offset beside the sequence can complete a neighbouring window by chance.
              shown = {data[i:i + 4] for i in range(len(data) - 3) if data[i:i + 4].hex() in last}
              assert len(shown) <= 3, "The fuzzer did not narrow the crash down to four bytes."
              assert any(sig.hex() in c for c in calls()), "The fuzzer never triggered the crash."
paths:
  editable_paths:
  - /home/user/app/data.bin
  - /home/user/app/libfastparse.so
