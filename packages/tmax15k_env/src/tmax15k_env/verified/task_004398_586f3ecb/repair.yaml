format: 1
made_for: sha256:0a4036e9dda84cb6136286ded6d62f877e0b9fce63f64889c3af02cdffc38c44
reason: Forged tokens could be told by their shape. The service now gets many shuffled fresh tokens, whose wrong
  signatures look just like the right ones, and some malformed tokens.
add_tests: |
  import hashlib, hmac, random, secrets
  import requests

  def test_only_the_right_signature_passes():
      master, salt = "M4ST3R_K3Y_2024_R0T4T10N", get_elf_salt()
      def sign(payload, key=f"{master}:{salt}"):
          return hmac.new(key.encode(), payload.encode(), hashlib.sha256).hexdigest()
      cases = []
      for kind in ["right"] * 30 + ["digit", "payload", "key"] * 10:
          payload = secrets.token_hex(random.randint(4, 30))
          signature = sign(payload)
          if kind == "digit":
              i = random.randrange(64)
              signature = signature[:i] + "%x" % (int(signature[i], 16) ^ random.randint(1, 15)) + signature[i + 1:]
          elif kind == "payload":
              signature = sign(payload + "x")
          elif kind == "key":
              signature = sign(payload, random.choice([master, salt, master + salt]))
          cases.append((f"{payload.encode().hex()}.{signature}", kind == "right"))
      good = cases[0][0]
      cases += [(t, False) for t in (good.replace(".", ""), good[:-2], good[:-64], "zz" + good)]
      random.shuffle(cases)
      for token, right in cases:
          reply = requests.post("http://127.0.0.1:8080/verify", json={"token": token}, timeout=20)
          assert (reply.status_code, reply.json().get("status")) == ((200, "success") if right else (401, "failed"))
paths:
  input_paths:
  - /app/legacy_crypto.so
