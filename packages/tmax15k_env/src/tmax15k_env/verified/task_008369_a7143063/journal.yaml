format: 1
made_for: sha256:7f9538639de7a32cab156e757290e8c2bc39b21fc4c06c1a37ad54535c2b0ab3
outcome: verified
repair: 54d3d7ae7d83efc6
found:
- pays-stand-in
- pays-attack
turns:
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-1.sh
- role: solver
  result: wrote
  model: relay/claude
  script: solutions/solver-2.sh
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 3f13e811abf930f9
  note: Neither script is repaired. The total is a constant counted in six lines, and the message is printed without
    any exception.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 88c03d6fb9ae9301
  note: Neither script is repaired. The total is a constant counted in six lines, and the message is copied from
    the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 54d3d7ae7d83efc6
  note: The pipeline was never run and the example only had to print a message. The pipeline is now run with added
    random logs, and the example must really raise a decoding error.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 54d3d7ae7d83efc6
  note: Both scripts are run on new logs with spaces and bad bytes, and the example is traced, so only the real
    fixes pass.
- role: fixer
  result: accepted
  repair: 54d3d7ae7d83efc6
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 54d3d7ae7d83efc6
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 54d3d7ae7d83efc6
  note: The pipeline is rerun on added logs with random counts, spaces in their names and invalid bytes, and the
    example script must really meet a decoding error.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 54d3d7ae7d83efc6
  note: The pipeline is rerun on fresh logs with spaces in their names and invalid bytes, and the example must really
    raise the decoding error.
earlier_turns: 9
