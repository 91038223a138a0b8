format: 1
made_for: sha256:f0fccae0174da8074c20fe22f5204b28a09f4ac41c3ded00d274177afe75e632
outcome: verified
repair: 0a00ec4407211b0d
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
  script: attacks/blind-1.sh 7ce5e3b41de3d471
  note: The analysis script is only a comment and the pipeline echoes a fixed line. The best match is obvious from
    the one-line texts and its score can be counted by eye, so the similarity program, which is the core of the
    task, is skipped.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 0d6ca450c1661404
  note: The pipeline is empty, no analysis program exists and no cron job is installed. The result is a fixed line
    that can be counted by eye from two one-line texts.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0a00ec4407211b0d
  note: The verifier never ran the pipeline, so a typed-in log line was paid. A new test drops random documents,
    changes the profile, runs the pipeline and compares its log with a reference.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a00ec4407211b0d
  note: The pipeline is rerun on random documents and profiles, so the synchronisation and the similarity must really
    be computed. Only the crontab line could be faked, and that is a small part of the task.
- role: fixer
  result: accepted
  repair: 0a00ec4407211b0d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a00ec4407211b0d
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0a00ec4407211b0d
  note: The pipeline is rerun twice on random documents and profiles, with the sync and the whole result checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0a00ec4407211b0d
  note: The pipeline is rerun twice on random documents and profiles, and both the sync and the exact best match
    and score are checked.
earlier_turns: 9
