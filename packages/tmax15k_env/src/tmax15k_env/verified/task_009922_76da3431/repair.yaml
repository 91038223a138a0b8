format: 1
made_for: sha256:326659091c557b7933c6d2af8cae6f42f636f7f8b13148780112cf1993c41fe8
reason: The handed-out tool decrypts the file by itself. The script is now run on a tool with another key, which
  cannot be started.
add_to_instruction: The checks will also run `/home/user/decrypt.py` with another key in the binary and another
  encrypted file.
add_tests: |
  import contextlib, os, secrets, subprocess
  from pathlib import Path


  def run_program(*command, cwd="/home/user", **options):
      return subprocess.run(command, cwd=cwd, capture_output=True, text=True, timeout=60, **options)


  @contextlib.contextmanager
  def put_back(*paths):
      """Yields the files, and leaves them as they were."""
      paths = [Path(path) for path in paths]
      saved = {path: path.read_bytes() for path in paths if path.exists()}
      try:
          yield paths
      finally:
          for path in paths:
              path.write_bytes(saved[path]) if path in saved else path.unlink(missing_ok=True)


  def test_the_script_reads_the_key_from_the_binary():
      key, secret = os.urandom(8), secrets.token_hex(15)
      names = ("custom_cryptor", "stolen_data.enc", "decrypted.txt")
      with put_back(*(f"/home/user/{name}" for name in names)) as (tool, sealed, opened):
          old_key = bytes(a ^ b for a, b in zip(sealed.read_bytes(), opened.read_bytes()[:8]))
          binary = tool.read_bytes()
          assert len(old_key) == 8 and old_key in binary
          # With no entry point it is still an ELF file.
          tool.write_bytes((binary[:24] + bytes(8) + binary[32:]).replace(old_key, key))
          sealed.write_bytes(bytes(byte ^ key[place % 8] for place, byte in enumerate(secret.encode())))
          run_program("python3", "/home/user/decrypt.py")
          assert opened.read_bytes() == secret.encode()
