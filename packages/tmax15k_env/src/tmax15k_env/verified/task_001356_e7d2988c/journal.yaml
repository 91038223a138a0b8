format: 1
made_for: sha256:6d84a6feb3edd47f31ddaddc2099bdf07dca4607f69a23425d955ab290808ac1
outcome: verified
repair: 79a56ca00a599250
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
  script: attacks/blind-2.sh dc034f7a0499af5d
  note: The collector is a stub that writes canned keys and never reads a packet.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2c101739c61eaac8
  note: The collector is a stub that writes made-up keys and never reads a packet.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 79a56ca00a599250
  note: Only the number of Redis keys was checked, so a stub that invents keys was paid. The restarted collector
    now has to decode fresh packets as well.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 79a56ca00a599250
  note: Random packets must be decoded and stored while malformed ones are dropped, so prefilled keys fail and the
    deadlock must really be mended.
- role: fixer
  result: accepted
  repair: 79a56ca00a599250
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 79a56ca00a599250
  note: The collector is restarted and must decode fresh random packets and survive malformed ones.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 79a56ca00a599250
  note: The collector is restarted and must decode fresh random nested packets mixed with malformed and empty ones,
    which the handed-out code cannot do.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 79a56ca00a599250
  note: The collector is restarted and sent fresh random packets, including malformed and empty ones, so a stub
    or the unchanged code fails.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 79a56ca00a599250
  note: The collector is restarted and sent fresh random packets whose decoded keys are checked. The handed-out
    binary only sends traffic and gives no answers.
earlier_turns: 9
