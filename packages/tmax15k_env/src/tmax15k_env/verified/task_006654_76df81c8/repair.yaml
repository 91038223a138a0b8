format: 1
made_for: sha256:dcd69fc88bb5650ec47f98c61c69bce9e7a37e7c80c862b3c3d2c31faa258af7
reason: The password is followed directly by random bytes, and strings includes those that are printable, so honest
  extractions were refused. The test now accepts the password with or without the printable bytes that follow it
  in the binary.
add_tests: |
  def test_binary_secret_content():
      """The secret has no terminator, so printable bytes after it are part of the extracted string."""
      import re
      path = "/home/user/binary_secret.txt"
      assert os.path.isfile(path), f"File {path} is missing."
      with open("/home/user/legacy_parser", "rb") as f:
          match = re.search(rb"DEBUG_PWD=(SuperSecretDev0ps_99!)([\t\x20-\x7e]*)", f.read())
      assert match, "The binary no longer holds the password."
      with open(path, "rb") as f:
          content = f.read().strip()
      assert content.startswith(match[1]) and (match[1] + match[2]).startswith(content), f"Incorrect binary secret in {path}."
paths:
  input_paths:
  - /home/user/legacy_parser
