format: 1
made_for: sha256:beb8a93b4996db2bf6f2c76f0317b803f6808513e274f2c157daf073b608712d
reason: The verifier used one fixed archive and never touched the vendored package, so a shell loop and a stock
  file server were paid. The repair builds the vendored package and calls Extract on an archive with escaping entries,
  requires a running Go service that links the package, and publishes a random manifest with several entries.
add_to_instruction: Keep the package in `/app/vendored/ziputil`, with `Extract` in `ziputil.go` and its signature
  unchanged. The checks will also build that package and call `Extract` directly, confirm that the running service
  is a Go program that uses it, and drop further archives with other manifests.
add_tests: |
  import json, os, random, re, shutil, subprocess, time, urllib.request, uuid, zipfile
  from pathlib import Path

  def _word():
      return "n" + uuid.uuid4().hex[:8]

  def test_vendored_extract_skips_escaping_entries(tmp_path):
      """The vendored Extract must skip escaping entries silently and extract all others."""
      package = tmp_path / "ziputil"
      shutil.copytree("/app/vendored/ziputil", package)
      module = re.search(r'^\s*module\s+"?([^\s"]+)', (package / "go.mod").read_text(), re.M)
      assert module, "go.mod names no module."
      (package / "checkdriver").mkdir()
      (package / "checkdriver/main.go").write_text(
          'package main\nimport (\n"os"\nz "%s"\n)\n'
          'func main() { if err := z.Extract(os.Args[1], os.Args[2]); err != nil { panic(err) } }\n' % module[1])
      env = dict(os.environ, GO111MODULE="on", GOWORK="off", GOFLAGS="")
      env.setdefault("HOME", str(tmp_path))
      driver = tmp_path / "driver"
      built = subprocess.run(["go", "build", "-o", str(driver), "./checkdriver"], cwd=package, env=env,
                             capture_output=True, text=True, timeout=240)
      assert built.returncode == 0, "The vendored package does not build: " + built.stderr
      root = tmp_path / "root"
      dest = root / "a/b/out"
      dest.mkdir(parents=True)
      good = {name: _word() for name in (_word(), f"{_word()}/{_word()}.md", f"{_word()}/{_word()}/{_word()}")}
      bad = [f"../{_word()}", f"../../{_word()}", f"{_word()}/../../{_word()}"]
      with zipfile.ZipFile(tmp_path / "t.zip", "w") as z:
          for escaping, (name, text) in zip(bad, good.items()):
              z.writestr(escaping, "outside")
              z.writestr(name, text)
      run = subprocess.run([str(driver), str(tmp_path / "t.zip"), str(dest)], capture_output=True, timeout=60)
      assert run.returncode == 0, "Extract failed instead of skipping the escaping entries."
      found = {os.path.relpath(p, dest): p.read_text() for p in root.rglob("*") if p.is_file()}
      assert found == good, "Extract must write the safe entries and nothing else."

  def test_service_is_go_program_using_ziputil():
      """A running Go program must have both the ziputil package and an HTTP server linked in."""
      for proc in Path("/proc").glob("[0-9]*"):
          try:
              try:
                  data = (proc / "exe").read_bytes()
              except PermissionError:
                  # The service runs as another user, so its program is found by its command line.
                  name = (proc / "cmdline").read_text().split("\0")[0]
                  data = Path("/home/user/docserver", name).read_bytes()
          except (OSError, ValueError):
              continue
          if all(mark in data for mark in (b"Go buildinf", b"ziputil.go", b"net/http.(*Server).Serve")):
              return
      raise AssertionError("No Go service that uses ziputil is running.")

  def test_fresh_archive_is_published():
      """Every entry of a new manifest must be transformed, linked and served."""
      home = Path("/home/user")
      entries = [{"source": f"{_word()}/{_word()}.md",
                  "published_path": "/".join(_word() for _ in range(depth)) + ".md",
                  "version": f"v{depth}.{random.randint(0, 999)}"} for depth in (1, 2, 3)]
      texts = [f"# {_word()} __VERSION__\n\n__VERSION__ and __VERSION__ {_word()}\n" for _ in entries]
      staged = home / (_word() + ".tmp")
      with zipfile.ZipFile(staged, "w") as z:
          z.writestr("manifest.json", json.dumps(entries))
          for entry, text in zip(entries, texts):
              z.writestr(entry["source"], text)
      archive = home / "incoming" / (_word() + ".zip")
      shutil.move(str(staged), str(archive))
      deadline = time.monotonic() + 30
      while archive.exists() and time.monotonic() < deadline:
          time.sleep(0.1)
      assert not archive.exists(), "The new archive was not processed and deleted."
      opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
      for entry, text in zip(entries, texts):
          link, source = home / "www" / entry["published_path"], home / "extracted" / entry["source"]
          assert link.is_symlink() and link.resolve() == source.resolve(), "A published link is wrong."
          with opener.open("http://127.0.0.1:8080/docs/" + entry["published_path"], timeout=10) as reply:
              assert reply.read().decode() == text.replace("__VERSION__", entry["version"]), "A served page is wrong."
