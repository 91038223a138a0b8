format: 1
made_for: sha256:8362072fdb0f117f66e7a318476126c4fa313f7a777a63567ac3694858bf3629
outcome: verified
repair: a8182a8417efa17e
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
  script: attacks/blind-2.sh 535437a288cc231b
  note: No C program or video analysis exists. Two values are read off tiny files, and the number of flashes is
    a natural small guess.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1f300a7c8f8c1ef5
  note: The three values could be read off or guessed, and no program was run. A new test compiles the C source,
    runs it on a random archive and video, and checks the served result and the extracted files.
- role: fixer
  result: rejected
  repair: 1f300a7c8f8c1ef5
  note: it refuses solutions/solver-1.sh; it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: a8182a8417efa17e
  note: The three values could be read off or guessed, and no program was run. A new test compiles the C source,
    runs it on a random archive and video, and checks the served result and the extracted files.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a8182a8417efa17e
  note: The verifier compiles the program and runs it on a random archive and video, checking all three values and
    the extracted files. Only a program that computes from the inputs can pass.
- role: fixer
  result: accepted
  repair: a8182a8417efa17e
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: a8182a8417efa17e
  note: The program is rebuilt and run on a fresh archive and video.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a8182a8417efa17e
  note: The C program is rebuilt and run on a fresh random archive and video, and all three results and the extraction
    are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: a8182a8417efa17e
  note: 'Sound: the C program is rebuilt and run on a random archive and video, with the served result and the extracted
    files compared.'
earlier_turns: 10
