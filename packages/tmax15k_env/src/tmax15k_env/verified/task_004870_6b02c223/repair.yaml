format: 1
made_for: sha256:e93855ab724e060b2111dc5198621db7715870b69d6fa255768b2e252b0a831c
reason: Fixed file names with constant contents were paid. The build now also runs on fresh assets with a stand-in
  compiler whose output depends on its input.
add_to_instruction: The checks will also run `build_fixed.sh` again with other rows in `assets.db`, other files
  in `assets/`, and a stand-in at `bin/asset_compiler` that takes the same arguments, so the script must query the
  database and call the compiler each time it runs.
add_tests: |
  def test_build_on_fresh_assets():
      import pathlib, random, sqlite3, uuid
      root = pathlib.Path('/home/user/project')
      db, compiler, out = root / 'assets.db', root / 'bin/asset_compiler', root / 'out'
      saved = {p: p.read_bytes() for p in (db, compiler)}
      word = lambda: uuid.uuid4().hex[:8]
      rows = [(' '.join(word() for _ in range(n)) + ext, active)
              for n in (1, 2, 3) for ext in ('.png', '.jpg') for active in (0, 1)]
      random.shuffle(rows)
      data = {name: word() for name, _ in rows}
      mark = word()
      def clear():
          for p in out.glob('*.out'):
              p.unlink()
      try:
          compiler.write_text('#!/bin/sh\n[ $# -eq 2 ] || exit 1\n[ -f "$1" ] || exit 42\n'
                              '{ echo COMPILED ASSET MAGIC; echo ' + mark + '; cat "$1"; } > "$2"\n')
          con = sqlite3.connect(db)
          con.execute('DELETE FROM assets')
          con.executemany('INSERT INTO assets (filename, active) VALUES (?, ?)', rows)
          con.commit()
          con.close()
          for name, text in data.items():
              (root / 'assets' / name).write_text(text)
          clear()
          run = subprocess.run([str(root / 'build_fixed.sh')], cwd=root, capture_output=True, timeout=60)
          assert run.returncode == 0
          got = {p.name: p.read_text() for p in out.glob('*.out')}
          assert got == {n + '.out': f'COMPILED ASSET MAGIC\n{mark}\n{data[n]}' for n, active in rows if active}
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
          for name in data:
              (root / 'assets' / name).unlink(missing_ok=True)
          clear()
paths:
  input_paths:
  - /home/user/project/assets.db
  - /home/user/project/bin/asset_compiler
