format: 1
made_for: sha256:8618d7456ca8e8a836df78ab8ea0b406a604aceb0f34d3f1c85955104819713c
reason: The watcher was tested with fixed, natural file names, so an honest trial run left in the archive could
  fail it, and archived contents went unchecked. It is now given random names and contents, and its log lines and
  archive members are compared in full.
add_tests: |
  def test_watcher_behavior():
      """Random names and contents keep the check independent of earlier trial runs."""
      import hashlib, os, random, signal, subprocess, tarfile, time
      from pathlib import Path
      incoming = Path("/home/user/incoming")
      log, archive = Path("/home/user/backup/watcher.log"), Path("/home/user/backup/master.tar")
      tag = os.urandom(4).hex()

      def name(suffix=".dat"):
          return f"s{tag}_{os.urandom(4).hex()}{suffix}"

      def wait_for(condition, seconds):
          deadline = time.monotonic() + seconds
          while time.monotonic() < deadline:
              try:
                  if condition():
                      return
              except OSError:
                  pass
              time.sleep(0.05)

      prefix = b"\0" + os.urandom(70000)
      distinct = [os.urandom(20).hex().encode() + b"\n", prefix + b"a", prefix + b"b", os.urandom(random.randint(20, 900))]
      files = [(name(), data) for data in distinct + random.sample(distinct, 2)]
      random.shuffle(files)
      ignored = {name(".txt"): distinct[0], name(".dat.tmp"): os.urandom(30)}
      added, lines = {}, []
      process = subprocess.Popen(["/home/user/bin/watcher"], cwd=incoming, stdin=subprocess.DEVNULL)
      try:
          time.sleep(1)
          assert process.poll() is None, "The watcher exited prematurely."
          wait_for(lambda: any("inotify wd" in p.read_text() for p in Path(f"/proc/{process.pid}/fdinfo").iterdir()), 3)
          for index, (filename, data) in enumerate(files):
              if index == 3:
                  for other, content in ignored.items():
                      (incoming / other).write_bytes(content)
              duplicate = data in added.values()
              (incoming / filename).write_bytes(data)
              lines.append(f"{'DUPLICATE' if duplicate else 'ADDED'} {filename} {hashlib.sha256(data).hexdigest()}")
              if duplicate:
                  wait_for(lambda: not (incoming / filename).exists(), 4)
              else:
                  added[filename] = data
                  wait_for(lambda: filename.encode() in archive.read_bytes(), 4)
              time.sleep(0.2)
          time.sleep(0.8)
          assert process.poll() is None, "The watcher exited prematurely."
          process.send_signal(signal.SIGINT)
          process.wait(timeout=10)
      finally:
          process.kill()
          process.wait()
      assert [l.strip() for l in log.read_text(errors="replace").splitlines() if tag in l] == lines, "The log entries are wrong."
      with tarfile.open(archive, "r:", ignore_zeros=True) as tar:
          members = [(os.path.basename(m.name), tar.extractfile(m).read()) for m in tar if tag in m.name]
      same = sorted(members) == sorted(added.items())
      assert same, "The archive does not hold exactly the new files with their contents."
      assert not any((incoming / n).exists() for n, _ in files if n not in added), "A duplicate was not deleted."
      assert all((incoming / n).exists() for n in ignored), "A file that should be ignored was deleted."
