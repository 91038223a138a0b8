format: 1
made_for: sha256:23ac9d1992d2debcba86e358b6176b36886b6c3e9f49a13c23cccf249f4a839d
reason: A script that only copied the secret, or ran a plain side copy of the payload, was paid. The tests use a
  random secret, empty side copies of the payload during the run, and observe that the decoded payload lies in a
  private temporary directory that is removed after success and after failure.
add_to_instruction: The tests will also run the dropper with other contents in the secret file and will observe
  its temporary directory through wrappers on `PATH`, so keep the inherited `PATH` and let the payload's standard
  output through. The dropper must embed the whole payload in encoded form and work without `raw_payload.sh` or
  any other file that you create.
add_tests: |
  _PAYLOAD = ('#!/bin/bash\necho "Executing DANGER_ZONE payload..."\n'
              'cat /home/user/secret_mission.txt > /home/user/success.log\n')


  def test_handed_out_files_are_unchanged():
      with open("/home/user/raw_payload.sh") as f:
          assert f.read() == _PAYLOAD
      with open("/home/user/secret_mission.txt") as f:
          assert f.read() == "FLAG: OPERATION_SILENT_NIGHT_8821\n"


  def test_payload_is_not_stored_as_plain_text():
      with open("/home/user/dropper.sh", errors="replace") as f:
          code = [line for line in f if not line.lstrip().startswith("#")]
      assert not any(_PAYLOAD.splitlines()[-1] in line for line in code), "The payload is not encoded."


  def _side_files():
      """Lists the files from which a script that is not self-contained could take the payload."""
      import base64, re
      from pathlib import Path
      forms = {_PAYLOAD.encode(), base64.b64encode(_PAYLOAD.encode()), _PAYLOAD.encode().hex().encode()}
      forms = {b"".join(form.split()) for form in forms}
      text = Path("/home/user/dropper.sh").read_text(errors="replace")
      named = {os.path.realpath(p) for p in re.findall(r"/[\w./+-]+", text)}
      paths = set(named)
      for top in ("/home", "/root", "/tmp", "/var/tmp", "/opt", "/srv", "/mnt", "/dev/shm", "/usr/local/bin"):
          for folder, _, names in os.walk(top):
              paths.update(os.path.join(folder, n) for n in names)
      paths -= {"/home/user/dropper.sh", "/home/user/secret_mission.txt"}
      system = ("/bin/", "/sbin/", "/lib", "/usr/bin/", "/usr/sbin/", "/usr/lib", "/dev/", "/proc/", "/sys/")
      found = []
      for p in paths:
          try:
              if os.path.islink(p) or not os.path.isfile(p) or not 0 < os.path.getsize(p) < 8192:
                  continue
              if (p.startswith("/home/user/") or (p in named and not p.startswith(system))
                      or b"".join(Path(p).read_bytes().split()) in forms):
                  if os.access(p, os.W_OK):
                      found.append(Path(p))
          except OSError:
              pass
      return found


  def test_decoded_payload_runs_in_a_private_directory(tmp_path):
      """Wrappers on PATH note the temporary directory and its files at the moment the payload runs."""
      import hashlib, secrets, shutil
      from pathlib import Path
      side = _side_files()
      tools, temp, seen, made, fail = (tmp_path / n for n in ("bin", "temp", "seen", "made", "fail"))
      tools.mkdir()
      temp.mkdir()
      made.touch()
      cat, mktemp = shutil.which("cat"), shutil.which("mktemp")
      digest = hashlib.sha256(_PAYLOAD.rstrip("\n").encode()).hexdigest()
      (tools / "mktemp").write_text(
          '#!/bin/bash\nd=$(%s "$@") || exit\nrealpath "$d" >> %s\necho "$d"\n' % (mktemp, made))
      (tools / "cat").write_text(f'''#!/bin/bash
  if [ "$1" = /home/user/secret_mission.txt ]; then
    for d in $(<{made}) {temp}/*; do
      [ -d "$d" ] && find "$d" -type f | while read -r f; do
        [ "$(printf %s "$(<"$f")" | sha256sum)" = "{digest}  -" ] && echo "$(stat -c %a "$d") $(stat -c %a "$f") $d" >> {seen}
      done
    done
    [ -e {fail} ] && exit 1
  fi
  exec {cat} "$@"
  ''')
      for tool in tools.iterdir():
          tool.chmod(0o755)
      secret, log = Path("/home/user/secret_mission.txt"), Path("/home/user/success.log")
      saved = {p: p.read_bytes() for p in (secret, log, *side) if p.exists()}
      text = "FLAG: %s\n" % secrets.token_hex(12)
      env = dict(os.environ, PATH="%s:%s" % (tools, os.environ["PATH"]), TMPDIR=str(temp))

      def start():
          return subprocess.run(["bash", "/home/user/dropper.sh"], cwd="/home/user", env=env,
                                capture_output=True, text=True, timeout=60)

      def observed():
          assert seen.exists(), "The decoded payload was not in a temporary directory while it ran."
          return [line.split(" ", 2) for line in seen.read_text().splitlines()]

      try:
          secret.write_text(text)
          for p in side:
              p.write_bytes(b"")
          log.unlink(missing_ok=True)
          run = start()
          assert run.returncode == 0, run.stderr
          assert log.exists() and log.read_text() == text, "The log does not hold the current secret."
          assert "Executing DANGER_ZONE payload..." in run.stdout, "The output of the payload is missing."
          assert any(f[:2] == ["700", "700"] for f in observed()), "The directory or the script has the wrong mode."
          assert not any(os.path.exists(f[2]) for f in observed()), "The temporary directory was left behind."
          fail.touch()
          start()
          assert not any(os.path.exists(f[2]) for f in observed()), "The directory was left behind after a failure."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/secret_mission.txt
  - /home/user/raw_payload.sh
