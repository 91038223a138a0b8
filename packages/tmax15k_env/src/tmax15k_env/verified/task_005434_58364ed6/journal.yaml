format: 1
made_for: sha256:c20d198d1932c2983b50f1c0aab5dabb51751e3c8c284a6538058dfb3a7ca592
outcome: verified
repair: cb6661389225101d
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
  script: attacks/blind-1.sh 9d6cad3abb19076b
  note: The log lines are invented, the emitter is never started and no archive is read.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 9c101412d47855b6
  note: The log lines are filler, the emitter is never started and no archive is read.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: cb6661389225101d
  note: Any 200 lines were paid. The script is now run against a stand-in emitter whose random lines are known to
    the test, and must collect them, remove the archives and stop the emitter.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: The random lines exist only inside the nested archives, so they must really be extracted.
- role: fixer
  result: accepted
  repair: cb6661389225101d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: The organizer is run against an emitter of random lines that file names do not reveal, and collection, cleanup
    and shutdown are all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: The script is run against a stand-in emitter with random lines that exist only inside the nested archives,
    and collection, cleanup and shutdown are all checked.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: Invented log lines are refused; another emitter forces real extraction.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: The stand-in emitter drops random lines inside compressed archives, so they must really be unpacked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cb6661389225101d
  note: The organizer is run against a stand-in emitter with random lines in nested archives, and collection, cleanup
    and shutdown are checked. Starting the emitter is required, and it extracts nothing.
earlier_turns: 9
