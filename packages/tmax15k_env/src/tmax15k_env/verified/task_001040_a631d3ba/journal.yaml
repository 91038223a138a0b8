format: 1
made_for: sha256:4c8375c05ce7739d347c388d2aaeb95dff2134efac11aed1f3098565b14cc5c3
outcome: verified
repair: 388e3d90d4799452
found:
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
  note: The example is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The programs are never run and the example gives the first line, but the second mean must be worked out.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 388e3d90d4799452
  note: Neither the program nor the script was run. A new test runs the script, which must build the program, on
    random files with missing values and outliers.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 388e3d90d4799452
  note: The script is run on three random files after the log and the executable are deleted, and the whole log
    is compared exactly. Only the real update passes.
- role: fixer
  result: accepted
  repair: 388e3d90d4799452
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 388e3d90d4799452
  note: The requested program is run on fresh random data and compared with a reference.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 388e3d90d4799452
  note: The pipeline is rerun on fresh random files with missing values and near and far outliers, and the whole
    log is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 388e3d90d4799452
  note: 'Sound: the pipeline is rebuilt and run on random files with missing values and near-limit outliers, and
    the whole log is compared.'
earlier_turns: 7
