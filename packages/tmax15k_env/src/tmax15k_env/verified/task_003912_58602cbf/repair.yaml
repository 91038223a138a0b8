format: 1
made_for: sha256:e1877a81bb77d753320e271cbfe818c6d82351f309acb28690a2e66dddff3ae7
reason: Files typed in by hand were paid. The extracted tree must now hold exactly the safe members of the archive,
  with their contents and archived modification times.
add_to_instruction: The extracted files must keep the modification times stored in the archive.
add_tests: |
  import os, tarfile

  def test_tree_matches_safe_members():
      dest = "/home/user/safe_configs"
      with tarfile.open("/home/user/config_backup.tar") as tar:
          want = {m.name: (tar.extractfile(m).read(), int(m.mtime)) for m in tar
                  if m.isfile() and not m.name.startswith("/") and ".." not in m.name.split("/")}
      paths = [os.path.join(d, n) for d, _, names in os.walk(dest) for n in names]
      assert {os.path.relpath(p, dest): (open(p, "rb").read(), int(os.path.getmtime(p))) for p in paths} == want
paths:
  input_paths:
  - /home/user/config_backup.tar
