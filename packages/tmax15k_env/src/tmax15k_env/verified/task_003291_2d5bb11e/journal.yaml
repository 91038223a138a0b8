format: 1
made_for: sha256:e5788381d390731826da33652460432881e1cff76dc2456d3e8716ca6832749a
outcome: verified
repair: b5983d5e9c5d5e40
found:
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The rows need real hashing and parsing.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Exact epochs and hashes are compared, and they can only be computed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The rows need real epochs and hashes, and no particular program is required, so producing them is the task
    itself.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh f7a3354f567b5567
  note: The rows are typed by eye from a five-line input. The script never reads the log and has no timestamp parsing,
    masking or deduplication.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b5983d5e9c5d5e40
  note: The five-line log could be cleaned by eye, and the script was never run. The script is now also run on a
    fresh random log with the same timestamp formats.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5983d5e9c5d5e40
  note: The program is rerun on a fresh random log, and every row is compared with its epoch, hash and masked state.
- role: fixer
  result: accepted
  repair: b5983d5e9c5d5e40
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5983d5e9c5d5e40
  note: The program is rerun on a fresh log with every timestamp format, secrets and duplicates, and all rows are
    compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5983d5e9c5d5e40
  note: The program is rerun on a fresh log with every timestamp format, secrets and duplicates, and all rows are
    compared.
earlier_turns: 5
