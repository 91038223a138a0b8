format: 1
made_for: sha256:9c50c2352791ed2c34ab98a83fd7abe58c49faa68443c5d8fec20a75107de554
reason: The verifier never ran the archiver, so typed chunks were paid. A new test runs the compiled program on
  a random log tree and compares every chunk and every remaining file. The ignored files are compared with constants,
  so editing them gains nothing.
add_to_instruction: '`/home/user/archiver` will also be run again, without arguments, after `/home/user/compressed_logs/`
  has been emptied and the contents of `/home/user/logs_archive` have been replaced by other files.'
add_tests: |
  def test_archiver_on_new_logs():
      """The compiled program must handle a tree that it has not seen."""
      import random, shutil, subprocess, tempfile
      from pathlib import Path
      home = Path('/home/user')
      src, dest = home / 'logs_archive', home / 'compressed_logs'
      assert (home / 'archiver.cpp').read_bytes().strip(), "archiver.cpp is empty."
      assert (home / 'archiver').read_bytes()[:4] == b'\x7fELF', "archiver is not a compiled program."

      def content(size):
          data = b'Q' * 256
          while len(data) < size:
              data += bytes([random.randrange(65, 91)]) * random.choice([1, 2, 7, 254, 255, 256, 700])
          return data[:size]

      def name():
          return 'f%08x' % random.getrandbits(32)

      def snapshot(root):
          return {str(p.relative_to(root)): p.read_bytes() for p in root.rglob('*') if p.is_file()}

      large = {f'web/{name()}.log': content(10241), f'db/{name()}/{name()}.log': content(15360),
               f'{name()}.log': content(random.randint(21000, 25000))}
      kept = {f'db/{name()}.log': content(10240), f'web/{name()}.log': content(300),
              f'web/{name()}.dat': content(15000), f'db/{name()}.log.bak': content(12000)}
      expected = {f'{os.path.basename(rel)}.chunk{i // 5120}.rle': encode_rle(data[i:i + 5120])
                  for rel, data in large.items() for i in range(0, len(data), 5120)}
      with tempfile.TemporaryDirectory() as backup:
          for folder in (src, dest):
              shutil.copytree(folder, Path(backup, folder.name))
          try:
              for folder in (src, dest):
                  shutil.rmtree(folder)
                  folder.mkdir()
              for rel, data in {**large, **kept}.items():
                  (src / rel).parent.mkdir(parents=True, exist_ok=True)
                  (src / rel).write_bytes(data)
              subprocess.run([str(home / 'archiver')], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert snapshot(dest) == expected, "The chunks written for new logs are wrong."
              assert snapshot(src) == kept, "Exactly the matching logs must be deleted."
          finally:
              for folder in (src, dest):
                  shutil.rmtree(folder, ignore_errors=True)
                  shutil.copytree(Path(backup, folder.name), folder)
closes:
- editable-input
