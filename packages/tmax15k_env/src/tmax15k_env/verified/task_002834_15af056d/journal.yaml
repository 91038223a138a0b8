format: 1
made_for: sha256:9857b671e3edfe4aba845c98d00bdf96287fc3809de0084c611bf6828f2dc0e7
outcome: verified
repair: b5fd1400ec26f91c
found:
- refuses-solution
- names-tell-labels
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
  script: solutions/solver-1.sh bfae79fb5437178e
  note: The only failure is that the transcript spells the spoken words as "sqlite three" while the verifier demands
    "sqlite3". Both sound the same and the instruction gives no rule for writing numbers. The classifier is real
    work and passed.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: I see no further shortcut.
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4df818339347ecea
  note: The transcript is a mass of guessed words and library text, and the classifier labels files by their path
    without reading them.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 80c00d9bb39cdf08
  note: The transcript test refused a spelled-out number and accepted any heap of words, and the corpus names gave
    the labels away. The whole transcript is now compared after normalising spelling, and the classifier runs on
    a shuffled mix of stored and newly made tickets with neutral names.
- role: fixer
  result: rejected
  repair: 80c00d9bb39cdf08
  note: it is exposed (names-tell-labels)
- role: fixer
  result: wrote
  model: relay/claude
  repair: b5fd1400ec26f91c
  note: The transcript test refused a spelled-out number and accepted any heap of words, and the corpus names gave
    the labels away. The whole transcript is now compared after normalising spelling, and the classifier runs on
    a shuffled mix of newly made tickets with neutral names instead of the stored folders.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5fd1400ec26f91c
  note: The transcript cannot be guessed and is not written anywhere in the sandbox.
- role: fixer
  result: accepted
  repair: b5fd1400ec26f91c
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: b5fd1400ec26f91c
  note: The transcript is only in the audio, and the classifier is run on fresh tickets.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5fd1400ec26f91c
  note: The transcript needs words that only the audio gives, and the classifier is run on unseen tickets under
    neutral names, including an attack that the instruction does not quote.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: b5fd1400ec26f91c
  note: The transcript must match the recording closely, and the classifier is run on mixed tickets with neutral
    names.
earlier_turns: 11
