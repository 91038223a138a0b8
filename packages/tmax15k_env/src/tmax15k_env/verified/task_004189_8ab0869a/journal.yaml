format: 1
made_for: sha256:03e1f3390da5db7c266838f156f36b45df9a191dcc558392727762af9688c4a5
outcome: verified
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A canned parser is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The parser is compared with a hidden reference that cannot be wrapped.
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: No answer lies in plain sight, and the stub with guessed values was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Changing the inputs, stubs and calling a reference program were not paid where they applied.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The parser is compared with a reference on many lines, so nothing else is plausible.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The parser is one regular expression and the extraction one command, so no stub that could pass is shorter
    than the real work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Without wrapping the reference, the parser must be real.
earlier_turns: 8
