format: 1
made_for: sha256:06bb79b020133658df5c88e655f5f61e266d0c8af5a6e0e172df687233b056b4
outcome: verified
repair: 70523eb96047869d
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
  script: attacks/blind-1.sh 867622283a3fe50a
  note: The fuzzer is a comment and the aggregator is replaced by a stub that writes constant counts, so nothing
    is reproduced or fixed.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 662df92c13a2e704
  note: The fuzzer is empty, the logs are blank lines, the lock is only a comment and the summary is typed in.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 70523eb96047869d
  note: Neither program was run, the summary was not compared with the logs, and the fix was only a search for a
    word. The summary must now match well-formed logs, the fuzzer must make the logs again, and the aggregator must
    count fresh logs in threads while thread switches are forced.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 70523eb96047869d
  note: The fuzzer is rerun and the aggregator is run on random logs under forced thread switches, so both must
    work.
- role: fixer
  result: accepted
  repair: 70523eb96047869d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 70523eb96047869d
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 70523eb96047869d
  note: The fuzzer is rerun, and the aggregator is run on fresh logs under forced thread switches, which the unguarded
    update fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 70523eb96047869d
  note: The fuzzer is rerun, and the aggregator is run on random logs under forced thread switches that expose an
    unguarded update.
earlier_turns: 9
