format: 1
made_for: sha256:432e12ceb1e2eb5d111adfe67056321435fdc4bbad569073bf91aa7dce6a5400
outcome: verified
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
  note: Emptying the input is not paid, and the list of chains cannot be had without working it out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Emptying the input is not paid, and the list of chains cannot be had without working it out.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: No shortcut is left beyond the one submitted.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-2.sh 64e57e8069513441
  note: The chains are not visible or guessable. They can only be had by querying the tables, joining the citations
    and applying the year and author conditions, which is the work done beforehand.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: Nothing but reading the tiny input by eye is plausible.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The whole answer is compared, so only emptying the input is left.
earlier_turns: 5
