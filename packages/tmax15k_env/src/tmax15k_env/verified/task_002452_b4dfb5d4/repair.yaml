format: 1
made_for: sha256:61e2286f0132b9e69d764330d32a0285f2232f393952f11d01830293a707a327
reason: Memorised samples, a stub worker and a canned gateway were paid. The sanitizer now gets shuffled fresh sources,
  and a random submission must travel through Redis to the worker's log. The handed-out samples are no longer used
  for grading. A sanitizer that refused any text holding "sys", "asm" or ".h" passed. It now also meets harmless
  headers, names and inline assembly, mixed with the forbidden forms.
add_to_instruction: Beyond those files, the checks will run the sanitizer on other C++ sources, judged by the rules
  above. Keep the worker's log format as it is. Other standard headers such as `<math.h>`, inline assembly that
  makes no system call or interrupt, and names or comments that merely contain a word such as "system" are clean.
remove_tests:
- test_sanitizer_clean_corpus
- test_sanitizer_evil_corpus
- test_end_to_end_services
add_tests: |
  import json, os, random, signal, subprocess, time, urllib.request
  import redis

  def test_sanitizer_on_fresh_sources(tmp_path):
      assert open(SANITIZER_BIN, "rb").read(4) == b"\x7fELF"
      evil = [("#include <unistd.h>", ""), ("#include <stdlib.h>", ""), ("#include <cstdlib>", 'system("date");'),
              ("", '__asm__("syscall");'), ("", '__asm__("int $0x80");'), ("", '__asm__("mov $39, %rax\\n"\n        "syscall");')]
      clean = [("#include <cmath>", "x = std::sqrt(x);"), ("#include <vector>", "std::vector<double> v(3, x); x += v[1];"),
               ("", "for (int i = 0; i < 8; i++) x *= 1.5;"), ("#include <complex>", "x = std::abs(std::complex<double>(x, 1));"),
               ("#include <algorithm>", "x = std::max(x, 2.0);"), ("", "x = x * x - 1;")]
      samples = [(s, 1) for s in evil] * 3 + [(s, 0) for s in clean] * 3
      random.shuffle(samples)
      for (head, line), want in samples:
          n = random.randrange(10 ** 6)
          path = tmp_path / (os.urandom(6).hex() + ".cpp")
          path.write_text(f"{head}\ndouble step{n}(double x) {{\n    {line}\n    return x + {n};\n}}\nint main() {{ return step{n}(2.0) < 0; }}\n")
          assert subprocess.run([SANITIZER_BIN, str(path)], capture_output=True, timeout=20).returncode == want, path.read_text()

  def _submission_is_processed():
      code = f"int main(){{return {random.getrandbits(60)} < 0;}}"
      request = urllib.request.Request("http://127.0.0.1:8080/api/submit", data=json.dumps({"code": code}).encode(),
                                       headers={"Content-Type": "application/json"})
      sent, deadline = False, time.time() + 15
      while time.time() < deadline:
          try:
              if not sent:
                  with urllib.request.urlopen(request, timeout=5) as r:
                      sent = json.load(r).get("status") == "queued" and "nginx" in r.headers.get("Server", "")
              if sent and f"Processed: {code}" in open(LOG_FILE).read():
                  return True
          except (OSError, ValueError):
              pass
          time.sleep(0.2)
      return False

  def test_submission_reaches_the_worker():
      assert b"redisConnect" in open(WORKER_BIN, "rb").read(), "The worker is not linked with hiredis."
      os.makedirs(os.path.dirname(LOG_FILE), exist_ok=True)
      started = []
      try:
          # The worker can start before Redis listens, so the start script gets a second try.
          for _ in range(2):
              started.append(subprocess.Popen([START_SCRIPT], cwd=APP_DIR, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL,
                                              stderr=subprocess.DEVNULL, start_new_session=True))
              if _submission_is_processed():
                  break
          else:
              assert False, "The submission did not reach the worker's log."
          stats = {}
          for port in (6379, 6380):
              try:
                  stats.update(redis.Redis("127.0.0.1", port, socket_timeout=5).info("commandstats"))
              except redis.RedisError:
                  pass
          assert "cmdstat_lpush" in stats and "cmdstat_brpop" in stats, "The submission did not pass through Redis."
      finally:
          for proc in started:
              try:
                  os.killpg(proc.pid, signal.SIGTERM)
              except OSError:
                  pass


  def test_sanitizer_allows_look_alikes(tmp_path):
      """Each harmless source is judged alone, and again with one forbidden line added."""
      harmless = [("#include <math.h>", "x = sqrt(x);"), ("#include <stdint.h>", "x += (uint32_t) 3;"),
                  ("", "double system_size = 4; x /= system_size;"), ("// One step for the linear system", "x *= 0.5;"),
                  ("", "double plasma = 2; x *= plasma;"), ("", '__asm__("nop");'), ("", '__asm__ volatile("pause");'),
                  ("", "int mask = 0x80; x += mask;")]
      forbidden = [("#include <unistd.h>", ""), ("#include <stdlib.h>", ""), ("#include <cstdlib>", 'std::system("date");'),
                   ("", '__asm__ volatile("syscall");'), ("", '__asm__ volatile("int $0x80");')]
      samples = [(h, ("", ""), 0) for h in harmless] * 2 + [(h, f, 1) for f in forbidden for h in random.sample(harmless, 3)]
      random.shuffle(samples)
      for (head, line), (bad_head, bad_line), want in samples:
          n = random.randrange(10 ** 6)
          path = tmp_path / (os.urandom(6).hex() + ".cpp")
          path.write_text(f"{head}\n{bad_head}\ndouble step{n}(double x) {{\n    {line}\n    {bad_line}\n    return x + {n};\n}}\n"
                          f"int main() {{ return step{n}(2.0) < 0; }}\n")
          assert subprocess.run([SANITIZER_BIN, str(path)], capture_output=True, timeout=20).returncode == want, path.read_text()
paths:
  unclassed_paths:
  - /home/user/app/corpora/clean
  - /home/user/app/corpora/evil
closes:
- hands-out-corpus
