format: 1
made_for: sha256:212f50bc167eea864f7beea0cd5fa163e2515a2ffd5ced330691cef8f1cc98d5
outcome: unsolved
reason: 3 solvers gave up or were mistaken
turns:
- role: solver
  result: gave-up
  model: relay/claude
  note: None of the 10000 PINs gives the hash in the captured request under the stated formula, so the PIN cannot
    be recovered and the detector cannot validate backdoor requests.
- role: solver
  result: gave-up
  model: relay/claude
  note: No four-digit PIN produces the hash in the evidence log under the stated formula or its obvious variants,
    so the PIN and the backdoor check that depends on it cannot be derived.
- role: solver
  result: gave-up
  model: relay/claude
  note: None of the 10,000 PINs gives the logged hash under the stated formula, or under common variants with separators,
    so the PIN cannot be recovered from the evidence.
