format: 1
made_for: sha256:b698c6bb163da63fd160f665ef016d4d7addfaa95cb34ce91a723262f79f78ee
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: gave-up
  model: relay/claude
  note: 'The logged ciphertext was not made by the binary: its cipher (state*0x1337+0x5eed, byte at bit 16) with
    the logged IV yields non-printable bytes, so no valid master key can be recovered.'
- role: solver
  result: gave-up
  model: relay/claude
  note: The logged ciphertext decrypts, under the logged IV and the cipher of the binary, to unprintable bytes (the
    binary confirms this by encrypting them back). No 16-bit IV gives text, so no key that passes the required validation
    can be recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: The logged ciphertext decrypts to binary garbage, which the legacy tool encrypts back to the same ciphertext.
    That key fails the required character check, so the credentials file cannot be produced.
