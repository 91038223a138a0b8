format: 1
made_for: sha256:47e0f34e90f20bb26bc4cfc94ac4cd73cf7a051e428b4e38f0988e0983ef17ad
outcome: verified
repair: b94b52307986d8d1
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
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The frame number is not in plain sight, and only a round guess could be tried.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-1.sh bc1668e43b7b8b82
  note: The service is a constant and the commit is named by its message, but the script holds the exact frame 142.
    That number appears nowhere in the instruction or files and is no one-in-ten guess, so it takes analysing the
    video.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The service and commit checks are weak, but the exact frame number is not in plain sight and the lucky guess
    was judged to be no shortcut.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The frame number otherwise needs the video.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-5.sh 3ff7b6034c70a2aa
  note: Only the frame number is measured. The commit is named by its subject, the logs are ignored, and the central
    repair is replaced by a constant reply, so most of the task is skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: b94b52307986d8d1
  note: Any number was accepted as the SLA, so a constant reply was paid in place of the repair. A test now sends
    random past times in several zones and compares each reply with the calculation from before the regression.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b94b52307986d8d1
  note: The service is checked on random times and offsets, so it needs the real fix, and the frame number must
    match exactly.
- role: fixer
  result: accepted
  repair: b94b52307986d8d1
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b94b52307986d8d1
  note: The frame number needs the video, and the service is checked on random times with offsets. Only the commit
    hash is easy to spot, and it is a small part.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b94b52307986d8d1
  note: The frame number needs the video to be decoded, and the live service is checked on random times and offsets.
    Only the bisect, a small side step, is given away by a commit message.
earlier_turns: 6
