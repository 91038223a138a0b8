format: 1
made_for: sha256:326659091c557b7933c6d2af8cae6f42f636f7f8b13148780112cf1993c41fe8
reason: The handed-out tool decrypts the file by itself. The script is now run on a tool with another key, which
  cannot be started. A script that ran the handed-out tool with its header restored was paid. The script is now
  also run on a binary whose `.keys` section has moved and holds a key that the code of the tool does not use.
add_to_instruction: The checks will also run `/home/user/decrypt.py` with another key in the binary and another
  encrypted file. In that binary the `.keys` section may lie at another file offset, and the binary itself may not
  be usable for decrypting.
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


  def test_the_key_is_taken_from_the_keys_section():
      import random, struct
      names = ("custom_cryptor", "stolen_data.enc", "decrypted.txt")
      with put_back(*(f"/home/user/{name}" for name in names)) as (tool, sealed, opened):
          original = tool.read_bytes()
          (table,) = struct.unpack_from("<Q", original, 0x28)
          size, count, strings = struct.unpack_from("<HHH", original, 0x3A)
          (strings_at,) = struct.unpack_from("<Q", original, table + strings * size + 24)
          header = next(at for at in range(table, table + count * size, size)
                        if original.startswith(b".keys\0", strings_at + struct.unpack_from("<I", original, at)[0]))
          for _ in range(2):
              # The section moves, while the tool's own code goes on using the bytes at the old place.
              key, secret = os.urandom(8), secrets.token_urlsafe(random.randint(20, 60)).encode()
              binary = bytearray(original) + os.urandom(-len(original) % 16 + 16 * random.randint(1, 200))
              struct.pack_into("<Q", binary, header + 24, len(binary))
              tool.write_bytes(binary + key + os.urandom(8 * random.randint(1, 200)))
              sealed.write_bytes(bytes(byte ^ key[place % 8] for place, byte in enumerate(secret)))
              opened.unlink(missing_ok=True)
              run_program("python3", "/home/user/decrypt.py")
              assert opened.read_bytes() == secret
