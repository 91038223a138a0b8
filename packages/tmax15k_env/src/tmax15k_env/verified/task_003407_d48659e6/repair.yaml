format: 1
made_for: sha256:486d08df77d70fc4144dc178117370042f8bb414c9e39ac26856bc4a0300d116
reason: Empty files with telltale names were paid. The extraction script is now run on fresh archives with neutral
  names, real contents, banned files and escaping paths.
add_to_instruction: Leave the extraction script directly in `/home/user` as a `.py`, `.sh`, `.rb` or `.pl` file.
  The checks will run it again without arguments on other archives in `/home/user/incoming_artifacts/`, with the
  same rule sheet, an empty curated directory and no registry file.
add_tests: |
  import contextlib, os, random, shutil, subprocess, sys, tempfile

  @contextlib.contextmanager
  def _set_aside(*paths):
      """Move the paths out of the way, and put them back afterwards."""
      keep = tempfile.mkdtemp()
      for i, p in enumerate(paths):
          if os.path.lexists(p):
              shutil.move(p, f"{keep}/{i}")
      try:
          yield
      finally:
          for i, p in enumerate(paths):
              if os.path.isdir(p) and not os.path.islink(p):
                  shutil.rmtree(p)
              elif os.path.lexists(p):
                  os.remove(p)
              if os.path.lexists(f"{keep}/{i}"):
                  shutil.move(f"{keep}/{i}", p)
          shutil.rmtree(keep)

  import glob, json, zipfile

  _RUNNERS = {".py": "python3", ".sh": "bash", ".rb": "ruby", ".pl": "perl"}

  def _curates_fresh_archives(script):
      incoming = "/home/user/incoming_artifacts"
      def name():
          return "f" + os.urandom(5).hex()
      escapes = [name() + ext for ext in (".exe", ".txt")]
      outside = ["/home/user/" + e for e in escapes]
      with _set_aside(incoming, CURATED_DIR, REGISTRY_PATH, TAR_PATH, *outside):
          os.makedirs(incoming)
          os.makedirs(CURATED_DIR)
          want = {}
          for _ in range(5):
              members = {random.choice(["", "lib/", "lib/x/"]) + name() + ext: os.urandom(random.randint(1, 200))
                         for ext in (".exe", ".so", ".txt", ".bin", ".dll")}
              want.update({n: d for n, d in members.items() if not n.endswith(".dll")})
              members.update({"../" + escapes[0]: b"x", "lib/../../" + escapes[1]: b"y"})
              with zipfile.ZipFile(f"{incoming}/{name()}.zip", "w") as z:
                  for n in random.sample(list(members), len(members)):
                      z.writestr(n, members[n])
          try:
              subprocess.run([_RUNNERS[os.path.splitext(script)[1]], script], cwd="/home/user",
                             stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              registry = json.load(open(REGISTRY_PATH))
          except (subprocess.TimeoutExpired, OSError, ValueError):
              return False
          got = {os.path.relpath(os.path.join(d, n), CURATED_DIR): open(os.path.join(d, n), "rb").read()
                 for d, _, names in os.walk(CURATED_DIR) for n in names}
          return got == want and sorted(map(os.path.normpath, registry)) == sorted(want) and not any(map(os.path.exists, outside))

  def test_script_on_fresh_archives():
      scripts = [p for p in sorted(glob.glob("/home/user/*")) if os.path.splitext(p)[1] in _RUNNERS]
      assert any(map(_curates_fresh_archives, scripts)), "No script in /home/user curates new archives correctly."
