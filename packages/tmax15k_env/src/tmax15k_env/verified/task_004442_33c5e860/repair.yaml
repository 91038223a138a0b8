format: 1
made_for: sha256:4c19c01d61ba25aab105bb6d2e2806cfbed36bf891ad273ff261cc27b55cf10f
reason: Any small archive with a manifest name was paid. The new tests compare every patch and manifest line, and
  rerun the pipeline on changed configurations with a stand-in patch generator that reveals the files and the flag
  it was given.
add_to_instruction: If mounting is not permitted, extract the image to `/home/user/mnt_old/` instead, and leave
  it there. Name each patch after its configuration file, and write one manifest line per patch with the path followed
  by the size in bytes. Put steps 2 to 6 in one Python script directly in `/home/user`, under any name ending in
  `.py`, and leave no other such script there that mentions `patch_gen`. The checks will run it again without arguments,
  with changed files in `new_configs` and a stand-in for `/app/patch_gen`.
add_tests: |
  import os, random, re, subprocess, tarfile
  from pathlib import Path

  _HOME = Path("/home/user")
  _ARCHIVE, _MANIFEST = _HOME / "update.tar.gz", _HOME / "patch_manifest.txt"

  def _number(text):
      return int(re.findall(r"config_(\d+)", text)[-1])

  def _check(want):
      with tarfile.open(_ARCHIVE, "r:gz") as tar:
          files = [(m.name, tar.extractfile(m).read()) for m in tar.getmembers() if m.isfile() or m.islnk()]
      manifests = [data for name, data in files if name.endswith("patch_manifest.txt")]
      patches = [(_number(name), data) for name, data in files if not name.endswith("patch_manifest.txt")]
      assert sorted(patches) == sorted(want.items())
      assert manifests == [_MANIFEST.read_bytes()]
      rows = [(_number(l), int(re.findall(r"\d+", l)[-1])) for l in manifests[0].decode().splitlines() if "config_" in l]
      assert sorted(rows) == sorted((n, len(data)) for n, data in want.items())

  def test_patches_and_manifest():
      _check({n: b"LZMA:OPT:12345" for n in range(1, 101)})

  def test_pipeline_on_changed_configurations():
      scripts = [p for p in _HOME.glob("*.py") if "patch_gen" in p.read_text(errors="replace")]
      assert len(scripts) == 1
      code = re.sub(r"(?m)^\s*#.*", "", scripts[0].read_text())
      assert re.search(r"flock|lockf|F_SETLK", code) and re.search(r"concurrent|threading|multiprocessing|asyncio|Popen", code)
      tool, word = Path("/app/patch_gen"), lambda: os.urandom(random.randint(3, 9)).hex()
      config = lambda n: _HOME / f"new_configs/config_{n}.conf"
      extra = random.sample(range(101, 501), 12)
      saved = {p: p.read_bytes() for p in [tool, _ARCHIVE, _MANIFEST] + [config(n) for n in extra]}
      mark = word()
      want = {n: f"{mark} --lzma-pack\nNEEDS_UPDATE=false\nAPI_KEY=oldsecret\nDB_PASS=olddbsecret\nNEEDS_UPDATE=true\nAPI_KEY=REDACTED\nDB_PASS=REDACTED\n".encode() for n in range(1, 101)}
      try:
          tool.write_text(f'#!/bin/sh\n{{ echo "{mark} $4"; cat "$1" "$2"; }} >"$3"\n')
          for i, n in enumerate(extra):
              lines = [f"API_KEY={word()}", f"DB_PASS={word()}", f"OLD_API_KEY={word()}"] + [f"OPTION_{k}={word()}" for k in range(4)]
              random.shuffle(lines)
              lines.insert(i % 7, "NEEDS_UPDATE=true")
              text = "\n".join(lines) + "\n"
              config(n).write_text(text)
              if i % 7 < 5:
                  want[n] = (f"{mark} --lzma-pack\nNEEDS_UPDATE=false\nAPI_KEY=oldsecret\n" + re.sub(r"(?m)^(API_KEY|DB_PASS)=.*", r"\1=REDACTED", text)).encode()
          _ARCHIVE.unlink()
          _MANIFEST.unlink()
          subprocess.run(["python3", str(scripts[0])], cwd=_HOME, stdin=subprocess.DEVNULL, capture_output=True, timeout=120)
          _check(want)
          assert not any("REDACTED" in config(n).read_text() for n in want)
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  input_paths:
  - /app/patch_gen
  - /home/user/new_configs
  - /home/user/old_configs.sqsh
