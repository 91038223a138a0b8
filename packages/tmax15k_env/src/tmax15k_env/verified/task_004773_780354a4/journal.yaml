format: 1
made_for: sha256:89e44c1ea11e20419ae35c14772855c238db222504545fe69d9079dcd3a64b94
outcome: verified
repair: cc1a64dbe557d684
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
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-2.sh 25251b801bb46d40
  note: It skips the audio and the C server, accepts almost any token, and only imitates the parsing with a pattern.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: cc1a64dbe557d684
  note: The verifier never sent a wrong token, used two tiny fixed archives, and never looked at the C source. The
    new tests send wrong tokens and random archives, both to the running server and to a copy that is built from
    the source and given another configuration.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc1a64dbe557d684
  note: The source is compiled and tried with random archives, wrong tokens and another configuration, so a real
    server is needed.
- role: fixer
  result: accepted
  repair: cc1a64dbe557d684
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cc1a64dbe557d684
  note: The main requested program is run on fresh data and checked by its behaviour, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc1a64dbe557d684
  note: The running server and a rebuilt copy are exercised with fresh archives, wrong tokens and another configuration.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cc1a64dbe557d684
  note: The running server and a rebuilt copy with another configuration get random safe and unsafe archives, and
    wrong tokens must be refused.
earlier_turns: 8
