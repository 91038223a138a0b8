format: 1
made_for: sha256:46d90314f212cccfa6a34d830ee77ab5f81e30c485195e20c1b6d4b14c166dbd
outcome: verified
repair: 0a2f284b980021ba
found:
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
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0a2f284b980021ba
  note: Neither program was run, so empty files beside the count were paid. The source is now built with a guarded
    heap and run on random frames, and the script is run on a short random recording.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a2f284b980021ba
  note: The C source is rebuilt with a guarded heap and checked on random frames, and the script is rerun on a new
    recording, so both must really compute. Only the fuzzing phase could be left out.
- role: fixer
  result: accepted
  repair: 0a2f284b980021ba
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a2f284b980021ba
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0a2f284b980021ba
  note: The C source is rebuilt with a guarded heap and run on random frames, and the script is rerun on a random
    recording.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 0a2f284b980021ba
  note: The C source is rebuilt with a guarded heap and run on random frames, and the script must count the red
    frames of a fresh recording.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0a2f284b980021ba
  note: The C tool is rebuilt and run on a frame and the script is rerun on another recording, so neither a guessed
    count nor a stub can serve.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a2f284b980021ba
  note: The C tool is run under a guarded heap and the script must count a random recording exactly; only the fuzz
    phase goes unchecked.
earlier_turns: 7
