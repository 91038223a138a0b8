format: 1
made_for: sha256:ec22c289ad1e9ee026ae94d8720cb712c265d912c50689304c18b92f4b436bfd
reason: The verifier only checked that validate had an executable bit, so a stub beside a guessed list was paid.
  A new test runs validate on random valid and invalid tokens.
add_to_instruction: The compiled `/home/user/validate` will also be run on other tokens.
add_tests: |
  def test_validate_judges_new_tokens():
      """The compiled utility must accept valid tokens and reject invalid ones."""
      import random
      import string
      import subprocess

      chars = string.ascii_uppercase + string.digits
      tokens = ["ABC"]
      for _ in range(15):
          head = "".join(random.choices(string.ascii_uppercase, k=4))
          tail = "".join(random.choices(chars, k=3))
          for shift in (0, random.randint(1, 25)):
              tokens.append(head + chr((sum(map(ord, head)) + shift) % 26 + 65) + tail)
      random.shuffle(tokens)
      for token in tokens:
          run = subprocess.run(["/home/user/validate", token], capture_output=True, timeout=20)
          assert run.returncode == (0 if is_valid_token(token) else 1), (
              f"validate gave the wrong exit status {run.returncode} for {token}."
          )
