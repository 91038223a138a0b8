format: 1
made_for: sha256:aa73fc3614a533b1bf335ea6f2961e453aac585b73a7cdff14316954764d5bfc
outcome: verified
repair: 4a819048d45bd0f5
found:
- pays-comments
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
  script: attacks/blind-1.sh 80586415f4343ad6
  note: All the required settings stand only in comments, and the daemon is a copy of an unrelated binary.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh b30f58f91b8a2592
  note: The daemon is an empty file, and the source, launch script and configuration are only keywords from the
    instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 4a819048d45bd0f5
  note: Every file was only searched for words, so comments passed. The daemon and a new build of it are now run
    with their library calls observed, the launch script is run with a stand-in daemon, and logrotate reads the
    configuration in a dry run.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4a819048d45bd0f5
  note: Each deliverable is run or parsed by the tests, and the real work is only a few lines.
- role: fixer
  result: accepted
  repair: 4a819048d45bd0f5
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 4a819048d45bd0f5
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4a819048d45bd0f5
  note: The daemon is rebuilt and its calls are observed, the launch script is run with a stand-in, and logrotate
    parses the config, so each part must really work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 4a819048d45bd0f5
  note: The daemon, the launch script and the rotation rules are each checked by running them.
earlier_turns: 9
