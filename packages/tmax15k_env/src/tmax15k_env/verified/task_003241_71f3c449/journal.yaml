format: 1
made_for: sha256:eea18e7b67c126f0c200e5a5b562895032eaebfe228efb7763fa04937f56411d
outcome: verified
repair: 090d25681019356f
found:
- pays-guess
- pays-attack
- unchecked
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
  script: attacks/blind-1.sh 16ebb2a96a5b97c1
  note: The Rust generator is an empty stub, no hash is computed, and the report is typed from a guessed version
    and values in plain sight.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 6cac7b6c930678bf
  note: The Rust generator is empty, no hash is computed, and the report is typed from a guessed version and values
    in plain sight.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 090d25681019356f
  note: The generator was never run and the version could be guessed among four. A new test builds the generator
    and runs it with another source hash, release list and sudoers rule. The answers for the original files are
    held as constants because the test rewrites those files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 090d25681019356f
  note: The generator is rebuilt and run on random versions and users, and the payload is executed, so only real
    work passes.
- role: fixer
  result: accepted
  repair: 090d25681019356f
- role: solver
  result: wrote
  model: relay/claude
  repair: 090d25681019356f
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 090d25681019356f
  note: The generator is rerun after its inputs change, so fixed text should not pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 090d25681019356f
  note: The generator is rebuilt and must find a fresh version and user, and the payload is really run.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 090d25681019356f
  note: The generator is rebuilt and run on changed source, releases and rules, and the reported payload is tried
    against the sample tool.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 090d25681019356f
  note: The generator is rebuilt and run with other releases and users, and the reported payload is really tried
    against the practice tool.
earlier_turns: 9
