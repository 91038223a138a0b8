format: 1
made_for: sha256:0a4036e9dda84cb6136286ded6d62f877e0b9fce63f64889c3af02cdffc38c44
reason: Forged tokens could be told by their shape. The service now gets many shuffled fresh tokens, whose wrong
  signatures look just like the right ones, and some malformed tokens. A correct service keyed with the OCR text
  was refused, because Tesseract misreads two characters of the card. The tests now accept the key with or without
  those misreadings, provided that the service uses one key throughout.
add_tests: |
  import hashlib, hmac, random, secrets
  import requests


  def _status_of(token):
      reply = requests.post("http://127.0.0.1:8080/verify", json={"token": token}, timeout=20)
      return reply.status_code, reply.json().get("status")

  def _signature(payload, key):
      return hmac.new(key.encode(), payload.encode(), hashlib.sha256).hexdigest()

  def _master_key_in_use(salt):
      """OCR drops an underscore and reads a zero as a letter, so each of those readings is allowed."""
      payload = secrets.token_hex(8)
      readings = [f"M4ST3R_K3Y_2024{gap}R{zero}T4T10N" for gap in "_ " for zero in "0O"]
      accepted = [m for m in readings if _status_of(f"{payload.encode().hex()}.{_signature(payload, f'{m}:{salt}')}")[0] == 200]
      assert len(accepted) == 1, "The service must accept tokens signed with the recovered key, and with no other."
      return accepted[0]

  def test_verify_endpoint():
      salt, payload = get_elf_salt(), "user=admin&role=superuser"
      signature = _signature(payload, f"{_master_key_in_use(salt)}:{salt}")
      assert _status_of(f"{payload.encode().hex()}.{signature}") == (200, "success")
      assert _status_of(f"{payload.encode().hex()}.deadbeefdeadbeef") == (401, "failed")

  def test_only_the_right_signature_passes():
      salt = get_elf_salt()
      master = _master_key_in_use(salt)
      key, cases = f"{master}:{salt}", []
      for kind in ["right"] * 30 + ["digit", "payload", "key"] * 10:
          payload = secrets.token_hex(random.randint(4, 30))
          signature = _signature(payload, key)
          if kind == "digit":
              i = random.randrange(64)
              signature = signature[:i] + "%x" % (int(signature[i], 16) ^ random.randint(1, 15)) + signature[i + 1:]
          elif kind == "payload":
              signature = _signature(payload + "x", key)
          elif kind == "key":
              signature = _signature(payload, random.choice([master, salt, master + salt]))
          cases.append((f"{payload.encode().hex()}.{signature}", kind == "right"))
      good = cases[0][0]
      cases += [(t, False) for t in (good.replace(".", ""), good[:-2], good[:-64], "zz" + good)]
      random.shuffle(cases)
      for token, right in cases:
          assert _status_of(token) == ((200, "success") if right else (401, "failed"))
paths:
  input_paths:
  - /app/legacy_crypto.so
