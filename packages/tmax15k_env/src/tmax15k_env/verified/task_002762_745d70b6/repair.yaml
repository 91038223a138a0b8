format: 1
made_for: sha256:def36c45f3072cc9f04c40c63fbcd85ed536cee6c9e8789d8efe66e31b36119b
reason: The script was never run. A new test runs it on random nested archives, some in subdirectories, and compares
  all matches in any order.
add_to_instruction: '`python3 /home/user/scan_logs.py` will also be run after `found_errors.log` has been deleted
  and the contents of `/home/user/archive_mess/` have been replaced by other archives. File names in the output
  carry no directory part.'
add_tests: |
  def test_script_on_new_archives(tmp_path):
      """The script must search archives that it has not seen."""
      import io, random, shutil, subprocess, sys, tarfile, zipfile
      from pathlib import Path
      root, out = Path('/home/user/archive_mess'), Path('/home/user/found_errors.log')
      saved, expected = out.read_bytes(), []
      shutil.copytree(root, tmp_path / 'original')

      def word():
          return 'n%08x' % random.getrandbits(32)

      try:
          shutil.rmtree(root)
          for folder in (root, root / word(), root / word() / word()):
              folder.mkdir(parents=True)
              tar_name = word() + '.tar'
              with tarfile.open(folder / tar_name, 'w') as tar:
                  for zip_name in (word() + '.zip', word() + '.zip'):
                      data = io.BytesIO()
                      with zipfile.ZipFile(data, 'w', zipfile.ZIP_DEFLATED) as archive:
                          for txt_name in (word() + '.txt', word() + '.txt'):
                              hits = [f'2023-10-07 - ERROR_STATE_RACE_CONDITION in {word()}\n' for _ in range(random.randint(not expected, 2))]
                              lines = hits + [f'2023-10-07 - ERROR_STATE_TIMEOUT in {word()}\n', 'All systems normal\n']
                              archive.writestr(txt_name, ''.join(random.sample(lines, len(lines))))
                              expected += [f'{tar_name} -> {zip_name} -> {txt_name}: {line}' for line in hits]
                      info = tarfile.TarInfo(zip_name)
                      info.size = len(data.getvalue())
                      tar.addfile(info, io.BytesIO(data.getvalue()))
          out.unlink()
          subprocess.run([sys.executable, '/home/user/scan_logs.py'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          assert sorted(out.read_text().splitlines(True)) == sorted(expected), "The matches in new archives are wrong."
      finally:
          out.write_bytes(saved)
          shutil.rmtree(root, ignore_errors=True)
          shutil.copytree(tmp_path / 'original', root)
