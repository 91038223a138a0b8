format: 1
made_for: sha256:321e479fcf981359f2db3b5535ab0ba70a7f1cfc35046038b5a3fec0ec8f4c54
reason: The pipeline test expected a miscalculated sum. Both tests now compare with a reference written in the test
  on fresh random text, so no oracle program runs beside the agent's services. The cleaner is also rebuilt from
  its source and may not start another program, so the old oracle cannot stand in for it.
add_to_instruction: In step 4, each run of consecutive whitespace becomes one space. The input is handled byte by
  byte (non-ASCII bytes are non-alphanumeric), and the `STATS` line ends with a newline. The checks will run `/app/start_all.sh`
  themselves, so make it executable. They will also compile `/app/cleaner.c` again; it must do the work itself,
  without starting another program.
remove_tests:
- test_cleaner_fuzz_equivalence
- test_end_to_end_pipeline
add_tests: |
  import contextlib, os, random, re, signal, string, subprocess, time, urllib.request

  def _reference(data):
      tokens = re.sub(rb"[^a-z0-9 \t\n]+", b"_", data.lower()).split()
      total = 0
      for t in tokens:
          vowels = len(re.findall(rb"[aeiou]", t))
          total += vowels * (len(re.findall(rb"[a-z]", t)) - vowels)
      return b" ".join(tokens) + b"\nSTATS: %d\n" % total

  def test_cleaner_matches_reference(tmp_path):
      rebuilt = str(tmp_path / "cleaner")
      subprocess.run(["gcc", "-O2", "/app/cleaner.c", "-o", rebuilt], check=True, timeout=60)
      imports = subprocess.run(["nm", "-u", rebuilt], capture_output=True, text=True, check=True).stdout
      assert not re.search(r"\b(f?exec[lv]\w*|system|popen|posix_spawnp?|syscall|dlopen)\b", imports), "The cleaner starts another program."
      with open("/app/cleaner", "rb") as f:
          assert f.read(4) == b"\x7fELF", "The cleaner is not a compiled program."
      chars = string.ascii_letters + string.digits + string.punctuation + " \t\n" * 4 + "\u00e1\u00f1\u00fc"
      cases = [b"", b" \t\n", b"  a__b !? \n"]
      cases += ["".join(random.choices(chars, k=random.randint(1, 5000))).encode() for _ in range(100)]
      for data in cases:
          for exe in ("/app/cleaner", rebuilt):
              r = subprocess.run([exe], input=data, capture_output=True, timeout=10)
              assert r.returncode == 0 and r.stdout == _reference(data), f"Wrong output for {data[:80]!r}."

  def _delivers(text, seconds):
      end, sent = time.time() + seconds, False
      while time.time() < end:
          if not sent:
              with contextlib.suppress(OSError):
                  urllib.request.urlopen("http://127.0.0.1:8080/ingest", data=text, timeout=5).close()
                  sent = True
          out = subprocess.run(["redis-cli", "--raw", "LRANGE", "clean_data", "0", "-1"], capture_output=True, timeout=5).stdout
          if b"\n" + _reference(text) in b"\n" + out.replace(b"\\n", b"\n"):
              return True
          time.sleep(0.2)
      return False

  def test_pipeline_cleans_fresh_text():
      for p in ("/app/nginx.conf", "/app/worker.sh"):
          assert os.path.isfile(p)
      proc = subprocess.Popen("/app/start_all.sh", shell=True, start_new_session=True, stdin=subprocess.DEVNULL,
                              stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
      try:
          time.sleep(3)
          for _ in range(3):
              text = " ".join("".join(random.choices(string.ascii_letters + "aeiou", k=7)) + random.choice(["", ",", "!!"])
                              for _ in range(6)).encode()
              # The text is sent once more in case the services were restarting.
              assert _delivers(text, 15) or _delivers(text, 15), "The cleaned text did not reach clean_data."
      finally:
          with contextlib.suppress(ProcessLookupError):
              os.killpg(proc.pid, signal.SIGKILL)
paths:
  unclassed_paths:
  - /opt/oracle/oracle_cleaner
