format: 1
made_for: sha256:83dbe2971f5fad7c01d4afa07e7eb49743bf10d762162a39bfd6a076775368db
outcome: verified
repair: 29dc4092c1e89281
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 25043aad7bb76c80
  note: It reads no header and copies nothing atomically; it picks the valid files by their telltale names, skipping
    the core of the task.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh c9db366842c73998
  note: It reads no header and writes no program; the valid files are picked by name alone.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The valid files could be picked by name. The script is now run on a fresh tree with neutral names, and it
    may not write straight to a final file name.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The script is rerun on a random tree and its copies and manifest are compared whole, so only real work is
    paid.
- role: fixer
  result: accepted
  repair: 29dc4092c1e89281
- role: solver
  result: wrote
  model: relay/claude
  repair: 29dc4092c1e89281
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The script is run again on other data, so the headers must really be read.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The script is rerun on a fresh random tree with the copies, the manifest and the atomic write all checked,
    so only a real solution passes.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The verifier runs the main requested program under fresh conditions and checks its behavior.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The script is rerun on a fresh random tree with near-miss headers, the copies and manifest are compared
    whole, and direct writes to final names are caught.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 29dc4092c1e89281
  note: The script is rerun on a random tree with near-miss headers, and the copies, the manifest and the atomic
    write are all checked.
earlier_turns: 12
