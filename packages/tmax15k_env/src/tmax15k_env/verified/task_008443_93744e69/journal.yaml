format: 1
made_for: sha256:0cc28153c5008e404ff07399bfddc3672b8af35fb30d0fde876ba27255b54444
outcome: verified
repair: daf97fe7f316d020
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
  script: attacks/blind-1.sh 17aaa9020cb1d1b8
  note: The program never reads the state file, which is the core of the task. It writes a fixed result for two
    directories copied from that file.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 7b664f0fac83f226
  note: The requested operator script is empty, and the output is copied from the instruction and the visible state
    file.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: daf97fe7f316d020
  note: The operator was never run, so a fixed configuration file was paid. It now runs from another directory on
    fresh states, twice for each, and must create the directories and rewrite the configuration exactly.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: daf97fe7f316d020
  note: The script is run twice on random container lists from another directory, so only real work passes.
- role: fixer
  result: accepted
  repair: daf97fe7f316d020
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: daf97fe7f316d020
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: daf97fe7f316d020
  note: The script is rerun twice on each of two fresh states from another directory, and the whole file is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: daf97fe7f316d020
  note: The script is run repeatedly on random states from another directory, and the whole configuration is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: daf97fe7f316d020
  note: The script is run twice on each of two fresh states from another directory, and the directories and the
    whole configuration are checked.
earlier_turns: 9
