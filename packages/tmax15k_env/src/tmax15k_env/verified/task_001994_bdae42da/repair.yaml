format: 1
made_for: sha256:5e494f1070cecddcc8704b43da1964b9aa21e7c01104431d88ff672701c186b1
reason: The patched source was only searched for words. A new test compiles it and checks its query and its ciphertext
  on random input, and another checks that the deploy key is not empty.
add_to_instruction: The tests will compile the patched file and call its two functions on other data, so both must
  remain callable with their original arguments.
add_tests: |
  def test_patched_source_works(tmp_path):
      """The patched functions must give the placeholder query and real CBC ciphertext."""
      import os, subprocess
      key, text = os.urandom(16).hex(), os.urandom(20).hex()
      (tmp_path / "driver.cpp").write_text(
          '#define main service_main\n#include "/home/user/app/auth_service_fixed.cpp"\n#undef main\n#include <cstdio>\n'
          'int main(int, char** v) {\n'
          '    unsigned char out[128] = {0};\n'
          '    encryptData((unsigned char*)v[1], 40, (unsigned char*)v[2], out);\n'
          '    for (int i = 0; i < 48; i++) std::printf("%02x", out[i]);\n'
          '    std::printf("\\n%s\\n", getUserByToken(v[1]).c_str());\n}\n')
      build = subprocess.run(["g++", "driver.cpp", "-o", "driver", "-lcrypto"], cwd=tmp_path, capture_output=True, timeout=120)
      assert build.returncode == 0, build.stderr
      lines = subprocess.check_output([str(tmp_path / "driver"), text, key], text=True, timeout=30).splitlines()
      # The IV may be read as sixteen zero digits or as sixteen zero bytes.
      expected = [subprocess.check_output(["openssl", "enc", "-aes-256-cbc", "-K", key.encode().hex(), "-iv", byte * 16],
                                          input=text.encode(), timeout=30).hex() for byte in ("30", "00")]
      assert any(line in expected for line in lines), "encryptData does not give the CBC ciphertext."
      assert "SELECT * FROM users WHERE token = ?" in lines


  def test_deploy_key_is_a_private_key():
      with open("/home/user/.ssh/deploy_key") as f:
          assert "PRIVATE KEY-----" in f.read()
