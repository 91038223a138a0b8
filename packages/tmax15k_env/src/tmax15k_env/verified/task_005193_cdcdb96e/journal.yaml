format: 1
made_for: sha256:e028ac6d8bc1fab53f8620e7f5b897a4880d14e2fe8f5cb2d3f100bbff76c17d
outcome: verified
repair: 968fcf79a9a478d7
found:
- pays-guess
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
  script: attacks/blind-1.sh e57da88485eda803
  note: The example and the build script are only comments, the simulation is a stub, and the value is a guessed
    zero.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh de6d8916e19d950b
  note: 'Nothing is fixed or built: comments satisfy the searches and the value is a guessed zero.'
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 968fcf79a9a478d7
  note: The example and the build script were only searched for words. The new tests compile and run the example
    with random rates, and run the build script with a random rate in the newer header.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 968fcf79a9a478d7
  note: The example and the build are both rerun with random rates, so passing takes as much work as the task itself.
- role: fixer
  result: accepted
  repair: 968fcf79a9a478d7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 968fcf79a9a478d7
  note: The example and the build script are both run with random rates.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 968fcf79a9a478d7
  note: The example is compiled against random rates and the build script is rerun with a changed header, so both
    pieces of work must be real.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 968fcf79a9a478d7
  note: The example and the build script are both rerun with random header values, and the words searched for are
    ones that the instruction spells out.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 968fcf79a9a478d7
  note: The example is compiled against random rates and the build script is rerun with a changed header, so both
    main parts are really exercised. No reference program is handed out.
earlier_turns: 9
