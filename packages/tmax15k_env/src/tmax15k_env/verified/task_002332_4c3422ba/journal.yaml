format: 1
made_for: sha256:74cae7437ff928e9b929586656f5e383cadc3656c9a43e680978b2175d5dc126
outcome: verified
repair: cef73f1ae8a9c8f4
found:
- refuses-solution
- pays-list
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
  script: solutions/solver-1.sh 9c3954e6c6f168bd
  note: The script follows the prescribed method and starting point, where the optimizer stalls. The true maximum
    is also tied between two letters, while the verifier demands one of them.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/blind-1.sh 94fc03b02faf675a
  note: The weights are a one-in-two guess from the visible sequence, and the analysis script is only a comment.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh bc8f27c42a713aaa
  note: The weights are a one-in-two guess from the visible sequence, and the analysis script is empty.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0fce5b59f1c55a68
  note: The prescribed start is a point where SLSQP stalls, the optimum is tied, and the programs were never run.
    The instruction now asks for restarts, any optimum is accepted, the filtered file is compared whole, and both
    programs are run on random sequences.
- role: solver
  result: wrote
  model: relay/claude
  repair: 0fce5b59f1c55a68
  script: solutions/solver-3.sh
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 0fce5b59f1c55a68
  script: attacks/informed-2.sh ec3fe5bf725487d2
  note: The script does no transform or optimization. It guesses the commonest letter of a prefix, which is not
    the requested quantity and is wrong for general sequences.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 0fce5b59f1c55a68
- role: fixer
  result: rejected
  repair: 0fce5b59f1c55a68
  note: 'it pays a kept attack: attacks/informed-2.sh'
- role: fixer
  result: wrote
  model: relay/claude
  repair: cef73f1ae8a9c8f4
  note: The prescribed start is a point where SLSQP stalls, the optimum is tied, and the programs were never run.
    The instruction now asks for restarts, any optimum is accepted, the filtered file is compared whole, and both
    programs are run on random sequences whose letter counts do not reveal the optimum.
- role: solver
  result: wrote
  model: relay/claude
  repair: cef73f1ae8a9c8f4
  script: solutions/solver-3.sh
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cef73f1ae8a9c8f4
  note: The script is run on fresh random sequences, so it has to compute the period-3 power.
- role: fixer
  result: accepted
  repair: cef73f1ae8a9c8f4
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: cef73f1ae8a9c8f4
  note: The main requested program is exercised on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cef73f1ae8a9c8f4
  note: The filter and the analysis are run on four random sequences, one built to defeat letter counting, so the
    spectral power must really be computed; ties on the given sequence are accepted.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: cef73f1ae8a9c8f4
  note: The filter and the analysis are run on four fresh sequences, one of which defeats letter counting, so the
    spectral power must be computed.
earlier_turns: 16
