format: 1
made_for: sha256:c683d9d9b266c428fe0046dc35bc96590e205bda03bca986e950ff16e6c54ba5
reason: The verifier only searched the source for two characters and accepted any symbol-like name. The added tests
  run the mended function on fresh names, compare the symbol with the binary, and check which keys were kept.
add_tests: |
  def test_function_rejects_only_unsafe_names(tmp_path):
      import os, shutil, subprocess, uuid
      src = tmp_path / "driver.cpp"
      src.write_text('#define main original_main\n#include "/home/user/upload_server.cpp"\n#undef main\n'
                     'int main(int c, char** v) { for (int i = 1; i < c; i++) save_uploaded_file(v[i]); return 0; }\n')
      exe = str(tmp_path / "driver")
      subprocess.run(["g++", "-w", str(src), "-o", exe], check=True, timeout=120)
      root = "/var/uploads"
      existed = os.path.isdir(root)
      a, b, c, d = (uuid.uuid4().hex[:8] for _ in range(4))
      good = [a + ".txt", b, c + ".tar.gz"]
      bad = [a + ".." + b, ".." + c, b + "..", d + "/" + a, "/" + c, "../" + a]
      os.makedirs(root + "/" + d)
      before = set(os.listdir(root))
      try:
          subprocess.run([exe] + bad, cwd=tmp_path, timeout=20, check=True)
          assert set(os.listdir(root)) == before and not os.listdir(root + "/" + d), "An unsafe name was written."
          assert not os.path.exists("/var/" + a), "A file was written outside the upload folder."
          subprocess.run([exe] + good, cwd=tmp_path, timeout=20, check=True)
          for n in good:
              assert os.path.isfile(root + "/" + n), "A safe name was not saved."
      finally:
          for n in good + bad:
              if os.path.isfile(root + "/" + n):
                  os.remove(root + "/" + n)
          shutil.rmtree(root + "/" + d if existed else root)

  def test_reported_symbol_is_in_the_binary():
      import subprocess
      name = open("/home/user/security_report.txt").readline().strip()
      symbols = subprocess.check_output(["nm", "/home/user/upload_server"], text=True).split()
      assert name in symbols and "." not in name, "The reported name is not the function's symbol."
      assert subprocess.check_output(["c++filt", name], text=True).startswith("save_uploaded_file(std::")

  def test_other_keys_are_kept():
      rows = [l.split() for l in open("/home/user/.ssh/authorized_keys") if l.strip()]
      assert sorted((r[0], r[-1]) for r in rows) == [("ecdsa-sha2-nistp256", "user3@domain"), ("ssh-ed25519", "user1@domain")]
