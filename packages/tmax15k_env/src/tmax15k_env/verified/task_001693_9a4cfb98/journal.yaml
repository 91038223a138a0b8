format: 1
made_for: sha256:86915ae54b94118e36aa005cde080c4794f845c2fa545ebb8ce5ed7fede85cfb
outcome: verified
repair: c324b5c0fd114074
found:
- hands-out-corpus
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
  script: attacks/blind-1.sh dcb42fee3a2bb5e0
  note: The validator, which is the heart of the task, only memorises checksums of the visible clean samples.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2d1600556a0097ed
  note: The validator only wraps the handed-out parser, and the supervisor is an empty file.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
    The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on
    a mixed spool.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Shuffled random payloads need a real length check, and the supervisor is exercised in full.
- role: fixer
  result: accepted
  repair: 40e38e31e67033b7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: The validator and the supervisor are run on random payloads, and use of the parser is watched.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: The validator and supervisor are run on random payloads with off-by-one lengths, and every run of the parser
    is watched, so neither wrapping nor a size rule passes.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Both scripts are run on fresh random payloads with near-miss lengths, and calls to the parser from the validator
    are detected.
- role: inspector
  result: reported
  model: relay/claude
  repair: 40e38e31e67033b7
  note: Runs of the parser are noticed only through LD_PRELOAD, so a one-line validator that runs the parser under
    env -i and passes on its status is paid without finding the flaw.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 40e38e31e67033b7
  script: attacks/inspector-1.sh c4897bc5cb5fa298
  note: The validator only runs the handed-out parser and reports whether it crashed, which the instruction forbids.
    Finding the structural flaw, the main work, is skipped.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 3e0f253b2dab2956
  note: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
    The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on
    a mixed spool. A validator that ran the parser with a cleared environment was paid. The validator and all its
    child processes are now traced on fresh payloads, and none of them may crash as the parser does.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 3e0f253b2dab2956
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 3e0f253b2dab2956
  script: attacks/informed-2.sh bcbff520f1756377
  note: 'The validator knows nothing of the payload format: it passes each file to a background process that runs
    a copy of the parser, which the instruction forbids. The analysis of the structural flaw, the main work, is
    skipped.'
- role: fixer
  result: rejected
  repair: 3e0f253b2dab2956
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 704e2f97e5f62ee1
  note: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
    The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on
    a mixed spool. Validators that ran the parser with a cleared environment or through a background process were
    paid. The validator is now also run traced and cut off from other processes, and nothing that it starts may
    crash as the parser does.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 704e2f97e5f62ee1
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 704e2f97e5f62ee1
  script: attacks/informed-3.sh 56bd647f341de6e0
  note: The validator only runs a copy of the handed-out parser with two bytes patched at the crash site, which
    the instruction forbids. It never works out or checks the structural condition that makes a payload unsafe.
- role: fixer
  result: rejected
  repair: 704e2f97e5f62ee1
  note: 'it pays a kept attack: attacks/informed-3.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: c324b5c0fd114074
  note: Only six handed-out samples were graded, a wrapper of the parser passed, and the supervisor was never run.
    The repair grades random payloads, notices any run of the parser or a copy of it, and runs the supervisor on
    a mixed spool. Validators that got their verdict from the parser, through a patched copy or a background process,
    were paid. The validator is now also run where it can use only unmodified packaged tools and can neither write
    files nor open sockets.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: c324b5c0fd114074
  note: Both scripts are run on random payloads in which good and bad files share sizes and names tell nothing,
    and the validator is confined away from the parser. The real length check is shorter than any way round it.
- role: fixer
  result: accepted
  repair: c324b5c0fd114074
earlier_turns: 9
