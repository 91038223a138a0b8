format: 1
made_for: sha256:0a4036e9dda84cb6136286ded6d62f877e0b9fce63f64889c3af02cdffc38c44
reason: The one forged token had a signature of the wrong length. The service now gets new tokens, with signatures
  that differ in one digit.
add_tests: |
  import hashlib, hmac, random, secrets


  def test_only_the_right_signature_passes():
      key = f"M4ST3R_K3Y_2024_R0T4T10N:{get_elf_salt()}".encode()
      for is_right in random.sample([True, False] * 8, 16):
          payload = secrets.token_hex(9).encode()
          signature = hmac.new(key, payload, hashlib.sha256).hexdigest()
          if not is_right:
              signature = signature[:-1] + ("1" if signature[-1] == "0" else "0")
          reply = requests.post("http://127.0.0.1:8080/verify", json={"token": f"{payload.hex()}.{signature}"}, timeout=20)
          assert reply.status_code == (200 if is_right else 401)
paths:
  input_paths:
  - /app/legacy_crypto.so
