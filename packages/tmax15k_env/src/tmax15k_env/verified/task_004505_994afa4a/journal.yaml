format: 1
made_for: sha256:ff9bcfcbdd97f3d89d92802b6b33d1e9fb9e3a938677a401d0e2f8f2306676c1
outcome: verified
repair: 19a5e489ca70835b
found:
- hands-out-corpus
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
  note: The identifier cannot be guessed, and the label in the path is the only shortcut for the filter.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The label in the path is the only shortcut, and the identifier still has to be read from the video.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 19a5e489ca70835b
  note: The filter was graded on the five visible samples, whose paths tell their labels. It is now graded on fresh
    pipelines with neutral names that follow or break the rules shown by the samples.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 19a5e489ca70835b
  note: The session ID is compared exactly and appears only in the video frames, and the auditor is run on fresh
    pipelines under neutral names.
- role: fixer
  result: accepted
  repair: 19a5e489ca70835b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 19a5e489ca70835b
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 19a5e489ca70835b
  note: The session id is only in the video, and the auditor is run on recombined pipelines under neutral names
    that need each rule.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 19a5e489ca70835b
  note: The auditor is run on fresh pipelines under neutral names that exercise all three rules, and the session
    id can only be read from the video.
earlier_turns: 7
