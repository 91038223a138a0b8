format: 1
made_for: sha256:136b119d0afbcab1fd36f77c80e6f957639f56ad2b682b1d18dfa23fc4622593
outcome: verified
repair: de425e5476b6f6ba
found:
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
  script: attacks/blind-1.sh 266c4ebb4d7b465c
  note: The program and the hook receive only comments, and the log line is written directly with a guessed count.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 1445f8652afee6b6
  note: The program and the hook are untouched and nothing is committed. The log line is written directly with a
    guessed count.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: de425e5476b6f6ba
  note: Only the log was read, and its count is easy to guess. The committed program is now compiled and run on
    a random fstab, and the hook must rebuild it and append a correct UTC line under another time zone.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: de425e5476b6f6ba
  note: The program is rerun under changed conditions with random values, so anything that passes does nearly all
    the real work.
- role: fixer
  result: accepted
  repair: de425e5476b6f6ba
- role: solver
  result: wrote
  model: relay/claude
  repair: de425e5476b6f6ba
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: de425e5476b6f6ba
  note: The committed program and the hook are rerun with another fstab, so a canned log line cannot pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: de425e5476b6f6ba
  note: The committed source and the hook are both run with a random fstab and another time zone, so they must really
    work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: de425e5476b6f6ba
  note: The committed program and the hook are both rerun on a random fstab, the hook under another time zone, and
    the appended line is checked whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: de425e5476b6f6ba
  note: The committed program and the hook are each run with random mount tables, the hook under another time zone.
earlier_turns: 9
