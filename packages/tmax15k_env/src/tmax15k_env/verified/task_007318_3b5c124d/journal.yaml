format: 1
made_for: sha256:ee4b50a1b97e3483a26a09d01c55a93293a03dc640de40f7f1a722737dd139ca
outcome: verified
repair: 4b39ed427df4e702
found:
- pays-guess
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
  script: attacks/blind-1.sh 95af51e025a50881
  note: It guesses, and reads no log.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 60ccfa1ebfe6dcb9
  note: No log is read; a small count and a subset of a few files are written in as natural guesses.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh f25b24b94acd39d0
  note: No log is read; the count is a small guessed number.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4b39ed427df4e702
  note: The count and the renamed files could be guessed. The script is now also run on fresh logs with another
    target service.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4b39ed427df4e702
  note: The script is rerun on random logs with a random target and decoy mentions, and both the count and the renames
    are compared exactly.
- role: fixer
  result: accepted
  repair: 4b39ed427df4e702
- role: solver
  result: wrote
  model: relay/claude
  repair: 4b39ed427df4e702
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 4b39ed427df4e702
  note: No answer lies in plain sight, and the stub with guessed values was not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4b39ed427df4e702
  note: The script is rerun on random logs and a random target, so it must really count and rename.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4b39ed427df4e702
  note: The script is rerun on fresh logs and configuration.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4b39ed427df4e702
  note: The script is rerun on a random config and random logs with decoy mentions, and the count and all file names
    are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4b39ed427df4e702
  note: The script is rerun with a random target and logs whose messages mention it as a decoy, and both the count
    and the renamed files are compared.
earlier_turns: 13
