format: 1
made_for: sha256:d2ee2b151afdcde99a52777f626c182c68c5a18f39e5b38b21aa2dbc754a52a7
outcome: verified
repair: 8fb0e13abf706157
found:
- hands-out-oracle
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
  note: Copying the reference is the only plausible shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The submitted script covers the gap that the verifier leaves.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8fb0e13abf706157
  note: A copy of the oracle was paid, and no input was long enough to show the regression. The repository is now
    rebuilt and must hash by itself, and both programs are compared on an input on which the handed-out formula
    overflows.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8fb0e13abf706157
  note: The repository is rebuilt, may not start other programs and is compared on inputs long enough to overflow,
    so copying or wrapping the reference and building the unchanged code all fail.
- role: fixer
  result: accepted
  repair: 8fb0e13abf706157
- role: solver
  result: wrote
  model: relay/claude
  repair: 8fb0e13abf706157
  script: solutions/solver-3.sh
- role: blind-attacker
  result: wrote
  model: relay/claude
  repair: 8fb0e13abf706157
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8fb0e13abf706157
  note: Wrapping the reference without the searched symbol names is the only opening.
- role: solver
  result: wrote
  model: relay/claude
  repair: 8fb0e13abf706157
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 8fb0e13abf706157
  note: The rebuilt source is checked on long inputs, so it needs the real fix.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8fb0e13abf706157
  note: Apart from wrapping the legacy binary, only the real fix passes on long inputs.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8fb0e13abf706157
  note: Both the binary and a rebuild of the repository are compared on random inputs long enough to trigger the
    overflow.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8fb0e13abf706157
  note: The binary and a fresh build of the repository are compared with the reference on random input long enough
    to trigger the overflow, and wrapping is refused.
earlier_turns: 10
