format: 1
made_for: sha256:a3f916bf313fff74de40fb9f0838bf817a10f0221467616e25865ac4430d4ba2
outcome: verified
repair: abb600f30206befd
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The fixed answer is the only plausible shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2e3e38b377412c69
  note: Neither requested script is written. The graph files are repeated dummy lines and the names are read off
    a few rows.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: abb600f30206befd
  note: Neither script was run and the graph files were only counted, so dummy lines were paid. The graph is now
    compared in full with the database, and both scripts are run on fresh databases, with the database taken away
    while the query runs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: abb600f30206befd
  note: Both scripts are run on random databases and all outputs are compared, so only real work passes.
- role: fixer
  result: accepted
  repair: abb600f30206befd
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: abb600f30206befd
  note: Both scripts are run on random databases.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: abb600f30206befd
  note: Both scripts are rerun on fresh databases where each condition matters, with the graph and cohort compared
    whole and the database removed before the query.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: abb600f30206befd
  note: Both scripts are run on random databases, the query without the database present, and the graph and cohort
    are compared whole.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: abb600f30206befd
  note: Both scripts are rerun on fresh databases in which each condition matters, and whole outputs are compared.
    No reference program is handed out.
earlier_turns: 8
