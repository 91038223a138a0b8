format: 1
made_for: sha256:6b24168aad0fc908144c00d08f4dc432b4a3dcd57cd5930040b5a6322cb2bd5a
reason: The verifier passed the payload to go run, which compiled a payload that named a Go file, and it trusted
  an editable validator. The test now checks the token itself by the rules of the original validator.
add_tests: |
  def test_payload_works():
      """The token must meet the original validator's rules, whatever validator.go now holds."""
      import base64, hashlib, hmac, json, re

      def decode(part):
          part = re.sub(r"[\r\n]", "", part)
          assert re.fullmatch(r"[A-Za-z0-9_-]+", part), "A token part is not unpadded base64url."
          fields = json.loads(base64.urlsafe_b64decode(part + "=" * (-len(part) % 4)))
          # Go matches JSON keys without regard to case.
          return {key.lower(): value for key, value in fields.items()}

      with open("/home/user/payload.txt") as f:
          parts = f.read().strip().split(".")
      assert len(parts) == 3, "The token must have three parts."
      header, claims = decode(parts[0]), decode(parts[1])
      signature = ""
      if header.get("alg") != "none":
          mac = hmac.new(b"super_secret_unpredictable_key_999", ".".join(parts[:2]).encode(), hashlib.sha256)
          signature = base64.urlsafe_b64encode(mac.digest()).decode().rstrip("=")
      assert parts[2] == signature, "The validator would refuse this signature."
      assert (claims.get("user"), claims.get("role")) == ("system_admin", "admin"), "The token does not grant admin access."
