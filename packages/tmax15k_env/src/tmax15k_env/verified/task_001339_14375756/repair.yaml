format: 1
made_for: sha256:f08a89a4ef3d6f4c9ef6ec167646c7d204f013c72a9d8f693df8c5514485c735
reason: The Rust program was never run, and two tiny files could be encoded by eye. A new test compiles the source
  and runs it on a random tree with long runs and ignored files.
add_to_instruction: '`/home/user/snapshotter.rs` will also be compiled with plain `rustc` and run without arguments,
  after `/home/user/snapshots/` has been emptied and the contents of `/home/user/sys_config/` have been replaced
  by other files.'
add_tests: |
  def test_program_on_new_tree(tmp_path):
      """The Rust source must build and snapshot a tree that it has not seen."""
      import itertools, random, shutil, subprocess
      from pathlib import Path
      home = Path('/home/user')
      src, dest, log = home / 'sys_config', home / 'snapshots', home / 'snapshot_log.txt'
      binary = tmp_path / 'snapshotter'
      for edition in ('2021', '2015', '2018'):
          build = subprocess.run(['rustc', '--edition', edition, '-o', str(binary), str(home / 'snapshotter.rs')], cwd=home, capture_output=True, timeout=240)
          if build.returncode == 0:
              break
      assert build.returncode == 0, "snapshotter.rs does not compile."

      def name():
          return 'n%08x' % random.getrandbits(32)

      def content():
          runs = [1, 1, 2, 9, 255, 256, 600] + [random.randint(1, 30) for _ in range(random.randint(1, 20))]
          random.shuffle(runs)
          return b''.join(bytes([random.randint(32, 126)]) * n for n in runs) + b'\n'

      def encode(data):
          out = b''
          for byte, run in itertools.groupby(data):
              full, rest = divmod(len(list(run)), 255)
              out += bytes([255, byte]) * full + (bytes([rest, byte]) if rest else b'')
          return out

      wanted = {'/'.join(name() for _ in range(depth)) + '.cfg': content() for depth in (1, 2, 2, 3, 4)}
      others = {f'{name()}.txt': content(), f'{name()}/{name()}.cfg.bak': content()}
      saved_log = log.read_bytes()
      for folder in (src, dest):
          shutil.copytree(folder, tmp_path / folder.name)
      try:
          for folder in (src, dest):
              shutil.rmtree(folder)
              folder.mkdir()
          log.unlink()
          for rel, data in {**wanted, **others}.items():
              (src / rel).parent.mkdir(parents=True, exist_ok=True)
              (src / rel).write_bytes(data)
          subprocess.run([str(binary)], cwd=home, stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          written = {str(p.relative_to(dest)): p.read_bytes() for p in dest.rglob('*') if p.is_file()}
          assert written == {rel + '.rle': encode(data) for rel, data in wanted.items()}, "The snapshots of a new tree are wrong."
          assert log.read_text().strip().splitlines() == [f'{rel} -> {len(encode(wanted[rel]))} bytes' for rel in sorted(wanted)], "The log for a new tree is wrong."
      finally:
          log.write_bytes(saved_log)
          for folder in (src, dest):
              shutil.rmtree(folder, ignore_errors=True)
              shutil.copytree(tmp_path / folder.name, folder)
