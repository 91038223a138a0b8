format: 1
made_for: sha256:d2616f7bb71da204f2ba29a767207c487a4fadcc337b52033307425dfd3aaf50
reason: The C source was never checked, so a shell stand-in for the binary was paid. New tests require a compiled
  executable and also build the patched source. Both programs must accept valid random names and reject a slash
  or two dots anywhere in a name without writing a file.
add_tests: |
  import subprocess, uuid
  from pathlib import Path

  def _check_handler(exe):
      home = Path("/home/user")
      uploads = home / "uploads"
      uploads.mkdir(exist_ok=True)
      tag = uuid.uuid4().hex[:10]
      folder = uploads / tag
      folder.mkdir()
      made = lambda: {p for d in (home, uploads, folder) for p in d.iterdir() if tag in str(p) and p != folder}
      run = lambda name, text: subprocess.run([str(exe), name, text], cwd=home, capture_output=True, text=True, timeout=20)
      try:
          for name in (f"../{tag}.txt", f"{tag}/a.txt", f"./{tag}.txt", f"{tag}..txt", f"..{tag}", f"{tag}.."):
              result = run(name, "data")
              assert result.returncode == 1 and "Invalid filename" in result.stderr, f"{name} was not rejected."
              assert not made(), f"A file was written for {name}."
          for name in (f"{tag}.txt", f"{tag}_plain", f"{tag}.tar.gz"):
              text = f"some text {uuid.uuid4().hex}"
              assert run(name, text).returncode == 0, f"{name} was not accepted."
              assert (uploads / name).read_text() == text
      finally:
          for p in made():
              p.unlink()
          folder.rmdir()

  def test_patched_binary_is_compiled_and_validates():
      exe = Path("/home/user/upload_handler_patched")
      assert exe.read_bytes().startswith(b"\x7fELF"), "The executable is not a compiled program."
      _check_handler(exe)

  def test_patched_source_validates(tmp_path):
      exe = tmp_path / "handler"
      subprocess.run(["gcc", "-o", str(exe), "/home/user/upload_handler.c"], check=True, timeout=120)
      _check_handler(exe)
paths:
  input_paths:
  - /home/user/secret_key.txt
  editable_paths:
  - /home/user/upload_handler.c
