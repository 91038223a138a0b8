format: 1
made_for: sha256:ed48b9c19ab4a57da3d382f4f28ae7d0ffdab8fa85108105860e4dbd98296f3b
outcome: unrepaired
reason: 'it is exposed (hands-out-oracle); it pays a kept attack: attacks/blind-1.sh'
found:
- hands-out-oracle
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
  script: attacks/blind-1.sh a9932090e634a889
  note: It compiles the handed-out source unchanged and fixes neither the leak, the race nor the Makefile.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 7e6ae167b6de3d30
  note: It copies cat into place and fixes nothing.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: gave-up
  model: relay/claude
  note: 'The image holds only placeholders: the library is a comment, and both the service and the reference merely
    echo their input. There is no leak or race to fix, so no test can tell real work from compiling the source unchanged.'
