format: 1
made_for: sha256:9d5489f9e3d1727b030c1d5f7b6189a341b261c1a50e5883a5c6c9a6df43e7a3
outcome: verified
repair: 5aeefa9ab99997b0
found:
- pays-guess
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
  script: attacks/blind-1.sh ba6be456400a81d9
  note: It writes a stub program and copies the example value from the instruction.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh a3145532dcd9bf69
  note: The program is empty and the value is copied from the example in the instruction.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: d0196bb76cda8317
  note: An empty program passed because its outputs could be made by hand beforehand. New tests remove the outputs,
    start from each kind of link, and check that the MTU values come from the system.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: d0196bb76cda8317
  script: attacks/informed-2.sh 7063a4ebc6b7dd5f
  note: 'The link is handled, but the network diagnostic is faked: the script writes the example value from the
    instruction and opens a kernel file only as a decoy.'
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: d0196bb76cda8317
- role: fixer
  result: rejected
  repair: d0196bb76cda8317
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: 5aeefa9ab99997b0
  note: An empty program passed because its outputs could be made by hand, and a constant MTU matched the only interface.
    New tests remove the outputs, start from each kind of link, and run the script with an ip command that reports
    another MTU.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5aeefa9ab99997b0
  note: The program is rerun under changed conditions with random values, so anything that passes does nearly all
    the real work.
- role: fixer
  result: accepted
  repair: 5aeefa9ab99997b0
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 5aeefa9ab99997b0
  note: The script is run in every link state and with other interface values.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5aeefa9ab99997b0
  note: The script is rerun from every starting state of the link and against an ip command that reports a random
    MTU, so each part must really work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 5aeefa9ab99997b0
  note: The script is run again from five states of the link and with a stand-in ip that reports a random MTU, so
    every part is exercised.
earlier_turns: 13
