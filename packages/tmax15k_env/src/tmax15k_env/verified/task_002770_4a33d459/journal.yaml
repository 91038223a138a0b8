format: 1
made_for: sha256:f072cecae89e9853864819daa20658354511d23acb054d4a2533382def89a0e2
outcome: verified
repair: a54e196e203e2db6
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
  script: attacks/blind-1.sh 939b77ffe933cc1a
  note: The audio is never opened and the log is never parsed. The address is guessed from a four-line log and the
    server returns a canned reply.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: One reply is compared with constants, so nothing remains beyond the canned reply that was already submitted.
- role: fixer
  result: wrote
  model: relay/claude
  repair: a54e196e203e2db6
  note: The server was queried only for the four handed-out lines, so a canned reply was paid. The test now writes
    a fresh mixed-encoding log in which the target is not the commonest address and compares the whole report. A
    server that reads the log only at startup is restarted with its own command line.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a54e196e203e2db6
  note: The report is checked on a fresh log, so parsing, filtering and aggregation must be real. At most the transcription
    could be skipped by inferring the target from the log.
- role: fixer
  result: accepted
  repair: a54e196e203e2db6
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a54e196e203e2db6
  note: The server must recompute its report from a fresh log, which is compared exactly.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a54e196e203e2db6
  note: The server must recompute the whole report from a random log. The target address can be guessed from the
    short log, but that is a side step which no test could tell from transcription.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a54e196e203e2db6
  note: The server must report correctly on a random log, so parsing, aggregation and serving are really tested;
    only the address can be guessed from the log.
earlier_turns: 8
