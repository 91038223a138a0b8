format: 1
made_for: sha256:dafd6a875acfa3f456e26f4be2f756154004079418fd981ffb426237bf2f8157
reason: The verifier accepted any signature with the right suffix, and its only unsafe archive also lacked a manifest.
  Added tests check the signature of random manifests, in any usual serialisation, and send traversal entries beside
  a valid manifest.
add_tests: |
  def _upload(members):
      buf = io.BytesIO()
      with zipfile.ZipFile(buf, "w") as zf:
          for name, content in members:
              zf.writestr(name, content)
      return requests.post(SERVICE_URL, data=buf.getvalue(), headers={"Content-Type": "application/zip"}, timeout=15)


  def test_signature_follows_the_manifest():
      import hashlib, itertools, random
      for _ in range(2):
          manifest = {"project_name": f"caf\u00e9_\u20ac_{os.urandom(4).hex()}", "id": random.randrange(10**6)}
          text = json.dumps(manifest, ensure_ascii=False)
          response = _upload([("notes.txt", b"notes"), ("manifest.json", text.encode("cp1252")), ("src/main.txt", b"main")])
          assert response.status_code == 200, f"A safe archive got status {response.status_code}."
          reply = response.json()
          assert reply["manifest"] == manifest
          # The instruction leaves the serialisation open, so every usual one is accepted.
          forms = itertools.product((False, True), (False, True), (None, 0, 1, 2, 3, 4, "\t"),
                                    (None, (",", ":"), (",", ": "), (", ", ": ")), ("", "\n"))
          signatures = {
              hashlib.sha256((json.dumps(manifest, ensure_ascii=escape, sort_keys=order, indent=indent,
                                         separators=separators) + end).encode()).hexdigest() + "-signed"
              for escape, order, indent, separators, end in forms
          }
          assert reply["signature"] in signatures, "The signature is not the signer's output for this manifest."


  def test_traversal_beside_a_valid_manifest():
      manifest = ("manifest.json", b'{"project_name": "demo", "id": 1}')
      name = os.urandom(6).hex() + ".txt"
      for members in ([manifest, ("../" + name, b"x")],
                      [("notes.txt", b"x"), ("docs/../../" + name, b"x"), manifest]):
          response = _upload(members)
          assert response.status_code == 400, f"An unsafe archive got status {response.status_code}."
          assert response.json() == {"error": "Invalid archive"}
