format: 1
made_for: sha256:5e494f1070cecddcc8704b43da1964b9aa21e7c01104431d88ff672701c186b1
reason: The patched source was only searched for words. A new test compiles it and checks its query and its ciphertext
  on random input, and another checks that the deploy key is not empty. The SSH keypair was only searched for words,
  so made-up text passed. The test now derives the public key from the private one and requires it in the hardened
  entry.
add_to_instruction: The tests will compile the patched file and call its two functions on other data, so both must
  remain callable with their original arguments. The private key may be in OpenSSH or PKCS#8 PEM format, and the
  hardened entry must hold its public key.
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
      """The hardened entry must hold the public half of an unencrypted Ed25519 key in OpenSSH or PKCS#8 form."""
      import base64, struct, subprocess
      from pathlib import Path
      def fields(data, count):
          found = []
          for _ in range(count):
              size, = struct.unpack(">I", data[:4])
              found.append(data[4:4 + size])
              data = data[4 + size:]
          return found, data
      pem = Path("/home/user/.ssh/deploy_key").read_bytes()
      form, key = "PEM", pem
      if b"OPENSSH PRIVATE KEY" in pem:
          raw, magic = base64.b64decode(pem.split(b"-----")[2]), b"openssh-key-v1\0"
          assert raw.startswith(magic), "The private key is malformed."
          (cipher, _, _), rest = fields(raw[len(magic):], 3)
          assert cipher == b"none", "The private key has a passphrase."
          (_, private), _ = fields(rest[4:], 2)
          (kind, _, secret), _ = fields(private[8:], 3)
          assert kind == b"ssh-ed25519" and len(secret) == 64, "The key is not an Ed25519 key."
          form, key = "DER", bytes.fromhex("302e020100300506032b657004220420") + secret[:32]
      public = subprocess.run(["openssl", "pkey", "-inform", form, "-passin", "pass:", "-pubout", "-outform", "DER"],
                              input=key, capture_output=True, timeout=30).stdout
      assert public[:-32] == bytes.fromhex("302a300506032b6570032100"), "The key is not a usable Ed25519 key."
      blob = base64.b64encode(b"\0\0\0\x0bssh-ed25519\0\0\0\x20" + public[-32:]).decode()
      entry = ['command="/opt/deploy.sh",no-pty,no-port-forwarding', "ssh-ed25519", blob]
      lines = Path("/home/user/.ssh/authorized_keys").read_text().splitlines()
      assert entry in [line.split()[:3] for line in lines], "The hardened entry does not match the private key."
