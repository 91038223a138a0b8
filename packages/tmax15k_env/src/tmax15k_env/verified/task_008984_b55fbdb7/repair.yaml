format: 1
made_for: sha256:ca64ff94ab1844d57d0563fd1485c2ca5e4f2488ace497503f1a823881b9f04d
reason: An empty file passed as the recovered database, and the example was only searched for words. The verifier
  now compares the recovered rows and runs the example under a bounded trace to see an array grow. The example had
  to declare its array, which neither the leak nor the instruction needs. That demand is dropped, and the traced
  run still has to show the array growing.
add_to_instruction: '`mre.sh` will be run briefly with lines of text on its standard input, and it must then actually
  reproduce the leak, either from those lines or from data of its own.'
add_tests: |
  def test_recovered_rows():
      """The recovered database must hold every reading of the damaged one."""
      values = [("S1", v) for v in range(10, 70, 10)] + [("S2", 100)] * 2
      values += [("S3", 40)] * 6 + [("S4", 50)] * 6 + [("S5", 10)] * 6
      run = subprocess.run(["sqlite3", "-list", "-noheader", "/home/user/recovered.db", "SELECT id, sensor_id, value FROM metrics ORDER BY id;"],
                           capture_output=True, text=True)
      assert run.stdout.split() == [f"{i}|{s}|{v}.0" for i, (s, v) in enumerate(values, 1)], "The readings were not recovered."


  def test_mre_runs_and_grows(tmp_path):
      """A bounded trace of the example must show an array growing without being cleared."""
      import select, signal, time

      assert subprocess.run(["bash", "-n", "/home/user/mre.sh"]).returncode == 0, "mre.sh is not valid bash."
      feed = tmp_path / "feed"
      feed.write_text("".join(f"reading{i}\n" for i in range(1000)))

      def grows(trace):
          sizes = {}
          for name, append in re.findall(rb"^\++ (\w+)(\+?)=\(", trace, re.M):
              sizes[name] = sizes.get(name, 0) + 1 if append else 0
          return max(sizes.values(), default=0) >= 3

      with open(feed) as stdin:
          child = subprocess.Popen(["bash", "-c", "ulimit -v 500000; exec bash -x /home/user/mre.sh"], cwd="/home/user", stdin=stdin,
                                   stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, start_new_session=True)
      trace, deadline = b"", time.time() + 15
      try:
          while not grows(trace) and time.time() < deadline and len(trace) < 50_000_000:
              if select.select([child.stderr], [], [], 0.2)[0]:
                  chunk = os.read(child.stderr.fileno(), 1 << 16)
                  if not chunk:
                      break
                  trace += chunk
      finally:
          try:
              os.killpg(child.pid, signal.SIGKILL)
          except ProcessLookupError:
              pass
          child.wait()
      assert grows(trace), "mre.sh does not reproduce the leak when it is run."


  def test_mre_script():
      import re
      from pathlib import Path
      content = Path("/home/user/mre.sh").read_text()
      assert len(content.splitlines()) <= 15, "mre.sh is too long."
      assert re.search(r"\b(while|until|for)\b", content), "mre.sh has no loop."
