format: 1
made_for: sha256:090ba0557fe17a605d822c83d16b7aad962c7a566853d3b35030b9393809b3b6
outcome: verified
repair: e7ff68ab9615325b
found:
- fixed-order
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
  note: I see no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh aa487e131de6038e
  note: The health reply is canned, Flask and Redis never run, and the monitor is a comment. Only a minimal detector
    made of the example strings is written, so most of the task is skipped.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 664431bfb751e25c
  note: A canned health reply and an empty monitor were paid, and the few samples came in a fixed order. A health
    request must now reach Redis, the monitor is run on a fresh log, and the detector gets shuffled random samples
    with neutral names.
- role: fixer
  result: rejected
  repair: 664431bfb751e25c
  note: it is exposed (small-corpus)
- role: fixer
  result: wrote
  model: relay/claude
  repair: e7ff68ab9615325b
  note: A canned health reply and an empty monitor were paid, and the few samples came in a fixed order. A health
    request must now reach Redis, the monitor is run on a fresh log, and the detector gets shuffled random samples
    with neutral names. The four stored samples are no longer used for grading.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e7ff68ab9615325b
  note: 'Each part is exercised: live Redis pings through Nginx, shuffled fresh payloads and a fresh log. Passing
    takes about as much as the real work.'
- role: fixer
  result: accepted
  repair: e7ff68ab9615325b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e7ff68ab9615325b
  note: The main requested program is run on fresh data and compared with a reference, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e7ff68ab9615325b
  note: Health requests must reach Redis through Nginx, and the detector and the log monitor are both run on unseen
    data.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e7ff68ab9615325b
  note: The health route must reach Redis, the detector is run on hidden payloads with benign look-alikes, and the
    monitor is run on a fresh log.
earlier_turns: 10
