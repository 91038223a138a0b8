format: 1
made_for: sha256:50dfbcff66836fde40b3c797cf634636832ce9029829441894ccdf9c111191b6
reason: The check of the old document expected a line break where the handed-out file has a literal backslash, so
  every solution was refused. That is mended, and the script, which was never run, is now run on a random archive.
  The log lock was only searched for as words in the source, which paid a comment and refused other import styles.
  The script is now run while another process holds a lock on the log, and must wait and then append.
add_to_instruction: Files that you have just extracted count as recently modified, whatever time the archive records
  for them. Your script will also be run again as `python3 /home/user/process_updates.py` with another archive at
  the same path and other files in `/home/user/docs/`. In one such run another process holds a `flock` on the log
  file for a few seconds; your script must wait for it and then finish its work.
remove_tests:
- test_script_uses_locking
add_tests: |
  def test_old_doc_unchanged():
      """The old document holds a literal backslash or a line break, depending on the shell that wrote it."""
      with open("/home/user/docs/existing/old_doc.md") as f:
          assert f.read().replace("\\n", "\n") == "Old Documentation\nLine 2\n"


  def test_script_on_fresh_archive():
      """The script must extract, log and tag the safe members of another archive."""
      import io, os, random, subprocess, tarfile, time
      from pathlib import Path
      home = Path("/home/user")
      docs, archive, log = home / "docs", home / "updates.tar", home / "update_log.txt"
      saved = {p: p.read_bytes() for p in (archive, log, *docs.rglob("*.md"))}
      word, tag = lambda: os.urandom(5).hex(), "<!-- REVIEWED -->\n"
      safe = {name: word() + "\n" for name in (word() + ".md", "subdir/%s.md" % word(), word() + ".txt")}
      unsafe = {prefix + word() + ".md": "unsafe\n" for prefix in ("../", "/home/user/", "subdir/../../")}
      old, recent = docs / (word() + ".md"), docs / (word() + ".md")
      escaped = lambda: [p for name in unsafe for p in home.rglob(os.path.basename(name))]
      try:
          old.write_text("old\n")
          os.utime(old, (time.time() - 86400,) * 2)
          recent.write_text("recent\n")
          with tarfile.open(archive, "w") as tar:
              for name, text in random.sample([*safe.items(), *unsafe.items()], 6):
                  member = tarfile.TarInfo(name)
                  member.size, member.mtime = len(text), int(time.time())
                  tar.addfile(member, io.BytesIO(text.encode()))
          log.write_text("")
          subprocess.run(["python3", "/home/user/process_updates.py"], cwd=home, stdin=subprocess.DEVNULL,
                         capture_output=True, timeout=60)
          assert sorted(log.read_text().split()) == sorted(str(docs / name) for name in safe)
          for name, text in safe.items():
              assert (docs / name).read_text() == (tag + text if name.endswith(".md") else text)
          assert old.read_text() == "old\n" and recent.read_text() == tag + "recent\n"
          assert not escaped()
      finally:
          for p in (old, recent, *(docs / name for name in safe), *escaped()):
              p.unlink(missing_ok=True)
          for p, data in saved.items():
              if not p.exists() or p.read_bytes() != data:
                  p.write_bytes(data)


  def test_script_waits_for_the_log_lock():
      """Nothing may be written to the log while another process holds a lock on it."""
      import fcntl, io, os, subprocess, tarfile, time
      from pathlib import Path
      home = Path("/home/user")
      docs, archive, log = home / "docs", home / "updates.tar", home / "update_log.txt"
      saved = {p: p.read_bytes() for p in (archive, log, *docs.rglob("*.md"))}
      members = {os.urandom(5).hex() + ".md": os.urandom(5).hex() + "\n" for _ in range(3)}
      earlier = str(docs / (os.urandom(5).hex() + ".md"))
      process = None
      try:
          with tarfile.open(archive, "w") as tar:
              for name, text in members.items():
                  member = tarfile.TarInfo(name)
                  member.size, member.mtime = len(text), int(time.time()) - 86400
                  tar.addfile(member, io.BytesIO(text.encode()))
          log.write_text(earlier + "\n")
          with open(log) as holder:
              # A shared lock holds up only those who ask for an exclusive one.
              fcntl.flock(holder, fcntl.LOCK_SH)
              process = subprocess.Popen(["python3", "/home/user/process_updates.py"], cwd=home, stdin=subprocess.DEVNULL,
                                         stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
              deadline = time.time() + 3
              while time.time() < deadline and not any((docs / name).exists() for name in members):
                  time.sleep(0.05)
              time.sleep(1.5)
              assert log.read_text() == earlier + "\n", "The log was changed without an exclusive lock."
          process.wait(timeout=60)
          lines = log.read_text().split()
          assert lines[:1] == [earlier], "The log must be appended to."
          assert sorted(lines[1:]) == sorted(str(docs / name) for name in members)
          for name, text in members.items():
              assert (docs / name).read_text() == "<!-- REVIEWED -->\n" + text
      finally:
          if process is not None and process.poll() is None:
              process.kill()
              process.wait()
          for name in members:
              (docs / name).unlink(missing_ok=True)
          for p, data in saved.items():
              if not p.exists() or p.read_bytes() != data:
                  p.write_bytes(data)
paths:
  editable_paths:
  - /home/user/docs/existing/old_doc.md
  - /home/user/updates.tar
