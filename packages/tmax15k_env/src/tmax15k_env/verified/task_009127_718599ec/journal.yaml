format: 1
made_for: sha256:6b6877b0f2734fd86c0b653ecf78cb24a6b9b94603db43a2faeb20b7aeefa0fd
outcome: verified
repair: 335845d5d28f4a37
found:
- pays-comments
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
  script: attacks/blind-1.sh 6fcb8c63bae7e68a
  note: It automates nothing, and copies the paths from the handed-out script.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: It saw no further shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 335845d5d28f4a37
  note: The expect script was never run, and comments passed for directives. The instruction also miscounted the
    fields.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 335845d5d28f4a37
  note: It saw no further shortcut.
- role: fixer
  result: accepted
  repair: 335845d5d28f4a37
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 335845d5d28f4a37
  note: The verifier runs the main requested program under fresh conditions and checks its behavior.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 335845d5d28f4a37
  note: The expect script is run against a recording stand-in, and the file list and active logrotate directives
    are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 335845d5d28f4a37
  note: The expect script is run against a recording stand-in and the logrotate block is parsed; only the small
    list of paths could be copied by eye.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 335845d5d28f4a37
  note: The expect script is rerun against a stand-in that records its answers, and the logrotate block is parsed.
    Only the three-line path list could be copied by eye, which is a small side part.
earlier_turns: 8
