format: 1
made_for: sha256:ad0768afbe137d69bfa4350db2325bbb74bbac5f6fecddcafd5e85460f376e33
reason: The promised SMTP mock does not run, and the verifier read a mail log that the instruction never names.
  The repair runs its own SMTP server, checks the message that the tool sends, tries a fresh backup, and times the
  best of several runs.
add_to_instruction: If Nginx or the SMTP mock is not running, start it yourself (`aiosmtpd` is installed), and leave
  Nginx running. The checks will put their own SMTP server on that port and run the tool again, also with other
  data in `/home/user/data/backup.dat`; they pass the input and output paths as two arguments, which the tool may
  ignore.
remove_tests:
- test_restore_tool_performance_and_correctness
- test_email_alert_sent
add_tests: |
  import email, glob, hashlib, os, random, signal, struct, subprocess, time, urllib.request
  from pathlib import Path
  import pytest

  _TOOL = "/home/user/bin/restore_tool"
  _BACKUP = Path("/home/user/data/backup.dat")
  _OUT = Path("/home/user/restore_out/recovered.bin")

  def _free_port():
      """Stop the task's own server if it is still listening."""
      for _ in range(50):
          rows = [l.split() for l in Path("/proc/net/tcp").read_text().splitlines()[1:]]
          sockets = {f"socket:[{r[9]}]" for r in rows if r[1].endswith(":%04X" % 2525) and r[3] == "0A"}
          if not sockets:
              return
          for fd in glob.glob("/proc/[0-9]*/fd/*"):
              try:
                  if os.readlink(fd) in sockets:
                      os.kill(int(fd.split("/")[2]), signal.SIGKILL)
              except OSError:
                  pass
          time.sleep(0.1)

  @pytest.fixture(scope="module")
  def inbox():
      from aiosmtpd.controller import Controller
      messages = []

      class Handler:
          async def handle_DATA(self, server, session, envelope):
              messages.append((envelope.rcpt_tos, email.message_from_bytes(envelope.content)["Subject"]))
              return "250 OK"

      _free_port()
      controller = Controller(Handler(), hostname="127.0.0.1", port=2525, server_hostname="localhost")
      controller.start()
      yield messages
      controller.stop()

  def _restore():
      _OUT.unlink(missing_ok=True)
      start = time.perf_counter()
      subprocess.run([_TOOL, str(_BACKUP), str(_OUT)], cwd="/home/user", check=True, timeout=20)
      return time.perf_counter() - start

  def _served_hash():
      with urllib.request.urlopen("http://127.0.0.1:8080/recovered.bin", timeout=20) as r:
          assert "nginx" in r.headers.get("Server", "")
          return hashlib.sha256(r.read()).hexdigest()

  def test_fresh_backup_and_mail(inbox, tmp_path):
      """A compiled tool must restore new data and send the message."""
      assert Path(_TOOL).read_bytes().startswith(b"\x7fELF")
      chunks = [os.urandom(random.randint(1, 65536)) for _ in range(30)]
      saved = _BACKUP.read_bytes()
      inbox.clear()
      try:
          _BACKUP.write_bytes(b"".join(struct.pack("<I", len(c)) + c for c in chunks))
          _restore()
      finally:
          _BACKUP.write_bytes(saved)
      assert _served_hash() == hashlib.sha256(b"".join(chunks)).hexdigest()
      for _ in range(30):
          if inbox:
              break
          time.sleep(0.1)
      assert any("backup-admin@local" in to and (subject or "").strip() == "Restore Complete" for to, subject in inbox)

  def test_full_backup_is_fast(inbox):
      """The best of several runs must meet the limit, and Nginx must serve its result."""
      assert any(_restore() <= 0.2 for _ in range(8)), "The restore is too slow."
      assert _served_hash() == get_expected_hash(str(_BACKUP))
