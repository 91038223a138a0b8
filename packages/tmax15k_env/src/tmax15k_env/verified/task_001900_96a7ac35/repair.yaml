format: 1
made_for: sha256:150c21def895238794a39b83dadd85a17091e0fb37b2159cc2f08713ac736dc0
reason: The verifier extracted the token in a way that always gave an empty file, so it refused every solution,
  and it never ran the script. The script is now run on the example and on fresh binaries with sound and forged
  signatures.
add_to_instruction: The tests will run `python3 /home/user/check_binary.py <path>` on the example and on other binaries
  of the same layout, some of which hold invalid signatures.
remove_tests:
- test_result_json_exists
add_tests: |
  def _run_checker(binary):
      import json, subprocess
      from pathlib import Path
      out = Path("/home/user/result.json")
      saved = out.read_bytes() if out.exists() else None
      try:
          out.unlink(missing_ok=True)
          subprocess.run(["python3", "/home/user/check_binary.py", str(binary)], cwd="/home/user",
                         stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
          return json.loads(out.read_text())
      finally:
          if saved is not None:
              out.write_bytes(saved)


  def test_result_json_content():
      assert _run_checker("/home/user/target_binary.elf") == {
          "elf_valid": True, "chain_valid": True, "jwt_valid": True, "jwt_subject": "deploy-agent-8842"}


  def test_checker_on_fresh_binaries(tmp_path):
      """A sound binary must pass, and each kind of forged signature must be reported."""
      import datetime, os, random, subprocess
      import jwt
      from cryptography import x509
      from cryptography.hazmat.primitives import hashes, serialization
      from cryptography.hazmat.primitives.asymmetric import rsa
      root, leaf, other = (rsa.generate_private_key(public_exponent=65537, key_size=2048) for _ in range(3))
      now, day = datetime.datetime.now(datetime.timezone.utc), datetime.timedelta(days=1)

      def cert(subject, key, signer):
          name = lambda n: x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, n)])
          return (x509.CertificateBuilder().subject_name(name(subject)).issuer_name(name("Root CA"))
                  .public_key(key.public_key()).serial_number(x509.random_serial_number())
                  .not_valid_before(now - day).not_valid_after(now + 365 * day)
                  .add_extension(x509.BasicConstraints(ca=key is root, path_length=None), critical=True)
                  .sign(signer, hashes.SHA256()).public_bytes(serialization.Encoding.PEM))

      for forged in random.sample([None, "leaf", "root", "token"], 4):
          subject, binary = "deploy-agent-" + os.urandom(4).hex(), tmp_path / (os.urandom(4).hex() + ".elf")
          (tmp_path / "chain").write_bytes(cert("Leaf App Cert", leaf, other if forged == "leaf" else root)
                                           + cert("Root CA", root, other if forged == "root" else root))
          (tmp_path / "token").write_text(jwt.encode({"sub": subject}, other if forged == "token" else leaf, algorithm="RS256"))
          subprocess.run(["objcopy", "--update-section", ".cert_chain=chain", "--update-section", ".auth_token=token",
                          "/home/user/target_binary.elf", str(binary)], cwd=tmp_path, check=True, timeout=60)
          result = _run_checker(binary)
          assert result["elf_valid"] is True
          assert result["chain_valid"] is (forged not in ("leaf", "root"))
          # After a broken chain the token may be checked or skipped.
          if result["chain_valid"]:
              assert result["jwt_valid"] is (forged is None)
          assert result["jwt_subject"] == (None if forged else subject)
paths:
  input_paths:
  - /home/user/target_binary.elf
