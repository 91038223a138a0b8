format: 1
made_for: sha256:f4f5012e34141456a39924d6ab3edd8e4b982ac2427913c2592011ab915f3d1a
reason: The answer could be copied from the instruction. The resolver is now run on new entries and constraints.
add_to_instruction: The checks will also run the script with other constraints and other entries in the index.
add_tests: |
  import base64, contextlib, hashlib, os, random, secrets, subprocess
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


  def test_the_resolver_handles_other_entries():
      name, major = f"lib{secrets.token_hex(3)}", random.randint(3, 8)
      minors = (2, 9, 11, 12, 30)
      files = [f"/home/user/mirror/{secrets.token_hex(5)}.so" for _ in minors]
      with put_back("/home/user/mirror/index.csv", "/home/user/link_target.txt", *files) as (index, target, *libraries):
          rows = []
          for minor, library in zip(minors, libraries):
              library.write_bytes(content := os.urandom(20))
              checksum = hashlib.sha256(content + b"x" * (minor == 12)).hexdigest()
              rows.append(f"{name},{major}.{minor}.0,{base64.b64encode(library.name.encode()).decode()},{checksum}\n")
          index.write_text(index.read_text() + "".join(random.sample(rows, len(rows))))
          for rule, place in ((">= M.2.0, < M.30.0", 2), ("<= M.9.0", 1), ("== M.2.0", 0), ("> M.11.0", 4)):
              run_program("python3", "/home/user/resolve.py", f"{name} {rule.replace('M', str(major))}")
              assert target.read_text() == files[place]
