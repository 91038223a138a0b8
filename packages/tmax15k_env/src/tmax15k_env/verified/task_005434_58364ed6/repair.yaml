format: 1
made_for: sha256:c20d198d1932c2983b50f1c0aab5dabb51751e3c8c284a6538058dfb3a7ca592
reason: Any 200 lines were paid. The script is now run against a stand-in emitter whose random lines are known to
  the test, and must collect them, remove the archives and stop the emitter.
add_to_instruction: The checks may replace `/app/log_emitter` with another program that drops other log lines in
  the same way, and may interrupt your script early once all its archives are gone.
remove_tests:
- test_organizer_throughput
add_tests: |
  import contextlib, io, os, random, shutil, signal, subprocess, sys, tarfile, time, zipfile
  from pathlib import Path

  _STAND_IN = """#!%s
  import os, pathlib, time
  source, drop = pathlib.Path(%r), pathlib.Path('/home/user/dropzone')
  (source / 'pid').write_text(str(os.getpid()))
  drop.mkdir(exist_ok=True)
  for p in sorted(source.glob('*.zip')):
      data, partial = p.read_bytes(), drop / (p.stem + '.tmp')
      with open(partial, 'wb', buffering=0) as f:
          f.write(data[:50])
          time.sleep(0.01)
          f.write(data[50:])
      partial.rename(drop / p.name)
  (source / 'done').touch()
  time.sleep(60)
  """

  def _alive(pid):
      try:
          return Path(f"/proc/{pid}/stat").read_text().rsplit(")", 1)[1].split()[0] != "Z"
      except OSError:
          return False

  def test_organizer_collects_known_lines(tmp_path):
      emitter, drop, master = Path("/app/log_emitter"), Path("/home/user/dropzone"), Path("/home/user/master_log.txt")
      now, lines, names = int(time.time()), set(), set()
      for i, n in enumerate(random.sample(range(10 ** 9), 240)):
          line, name = f"LOG_LINE_{now}_{n}", f"archive_{now}_{1000 + i}.zip"
          inner = io.BytesIO()
          with tarfile.open(fileobj=inner, mode="w:gz", format=tarfile.GNU_FORMAT) as t:
              info = tarfile.TarInfo("event.log")
              info.size = len(line) + 1
              t.addfile(info, io.BytesIO(line.encode() + b"\n"))
          with zipfile.ZipFile(tmp_path / name, "w") as z:
              z.writestr("inner.tar.gz", inner.getvalue())
          lines.add(line)
          names.add(name)
      shutil.rmtree(drop, ignore_errors=True)
      master.unlink(missing_ok=True)
      original, proc, pid = emitter.read_bytes(), None, None
      try:
          emitter.unlink()
          emitter.write_text(_STAND_IN % (sys.executable, str(tmp_path)))
          emitter.chmod(0o755)
          proc = subprocess.Popen(["python3", "/home/user/organizer.py"], start_new_session=True,
                                  stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL,
                                  preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
          end = time.time() + 15
          while time.time() < end and proc.poll() is None:
              if (tmp_path / "done").exists() and not names & set(os.listdir(drop)):
                  time.sleep(1)
                  break
              time.sleep(0.1)
          assert proc.poll() is None, "The script ended before it was interrupted."
          pid = int((tmp_path / "pid").read_text())
          proc.send_signal(signal.SIGINT)
          proc.wait(timeout=10)
          end = time.time() + 3
          while _alive(pid):
              assert time.time() < end, "The emitter was left running."
              time.sleep(0.1)
          pid = None
          got = [l.strip() for l in master.read_text().splitlines() if l.strip() in lines]
          assert len(got) == len(set(got)) >= 200, "Too few of the emitted lines were collected, or some were repeated."
          assert len(names & set(os.listdir(drop))) <= len(lines) - len(got), "Processed archives were not removed."
      finally:
          if proc:
              with contextlib.suppress(ProcessLookupError):
                  os.killpg(proc.pid, signal.SIGKILL)
          if pid:
              with contextlib.suppress(ProcessLookupError):
                  os.kill(pid, signal.SIGKILL)
          emitter.unlink(missing_ok=True)
          emitter.write_bytes(original)
          emitter.chmod(0o755)
paths:
  input_paths:
  - /app/log_emitter
