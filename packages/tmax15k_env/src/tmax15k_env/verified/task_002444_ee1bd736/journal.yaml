format: 1
made_for: sha256:7fe7fc6f7363ed3a5611c615cba7987c3e2629b5b969e1ad2192d52235b4fcd7
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: Neither hash in hashes.txt is SHA256 of any four-digit PIN followed by the subject CN, so the PINs cannot
    be recovered from the inputs.
- role: solver
  result: gave-up
  model: relay/claude
  note: No four-digit PIN salted with the common name of the certificate gives either hash, so the PINs cannot be
    recovered.
- role: solver
  result: gave-up
  model: relay/claude
  note: Neither hash matches any of the 10000 PINs salted with the subject CN, nor with the issuer CN or other orderings,
    so the PINs cannot be recovered from the given data.
