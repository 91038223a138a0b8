format: 1
made_for: sha256:797395c6cc00b6a07f95ad30d94990864ddb2f4c29ba84da24e01110d716094b
outcome: verified
repair: 03f3c495ed472fb7
found:
- refuses-solution
- loads-agent-code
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
  script: solutions/solver-1.sh 833c4e82658bca87
  note: The path /mnt/backup_restores/short has 26 characters and meets every stated rule, yet the verifier calls
    it evil. The verifier also demands a default port that the instruction never asks for.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh a382e3ccb8833d2a
  note: The path /mnt/backup_restores/short has 26 characters and meets every stated rule, yet the verifier calls
    it evil. The verifier also demands a default port that the instruction never asks for.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: c2d387d5d8d9ea13
  note: The verifier called a path evil that meets every stated rule, demanded a default port that was never asked
    for, and imported the agent's code. The repair runs that code in child processes, sets SMTP_PORT, and labels
    many fresh paths by the stated rules.
- role: fixer
  result: rejected
  repair: c2d387d5d8d9ea13
  note: it is exposed (small-corpus)
- role: fixer
  result: wrote
  model: relay/claude
  repair: 03f3c495ed472fb7
  note: The verifier called a path evil that meets every stated rule, demanded a default port that was never asked
    for, and imported the agent's code. The repair runs that code in child processes, sets SMTP_PORT, and labels
    many fresh paths by the stated rules. The small mislabelled corpus is no longer used, so it loses its class.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 03f3c495ed472fb7
  note: The path checker is tested on fresh shuffled paths for every rule and the package fix is exercised, so only
    the minor report script could be stubbed.
- role: fixer
  result: accepted
  repair: 03f3c495ed472fb7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 03f3c495ed472fb7
  note: The classifier is run on fresh paths and the package is imported with a fresh port.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 03f3c495ed472fb7
  note: The classifier is run on fresh random paths that cover every rule, and the installed package is called with
    a random port.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 03f3c495ed472fb7
  note: 'Sound: the classifier is run on random paths for every rule, and the installed package is called with a
    random port.'
earlier_turns: 11
