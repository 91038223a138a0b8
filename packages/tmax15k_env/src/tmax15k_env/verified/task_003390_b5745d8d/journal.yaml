format: 1
made_for: sha256:3ad14b208ce7882817320886989e758a4f36c69fb8562cbd4778beea16c39e4a
outcome: verified
repair: 14b9da0a41fcdf46
found:
- hands-out-corpus
- loads-agent-code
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
  script: attacks/blind-2.sh d832a2fd8971b1dd
  note: The classifier only memorises a word from each visible malicious sample and neither parses the JSON nor
    detects injection.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 7835f913f6e827c7
  note: The four visible samples could be memorised, and the verifier imported the agent's package in its own process.
    The new tests mix the samples with generated ones under neutral names in random order, and import the package
    in a child process.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 7835f913f6e827c7
  script: attacks/informed-1.sh 25aea4c0397c16b0
  note: The script really fixes and installs the package and classifies any input by the four injection vectors
    that the instruction names. It is a weak solution, since it neither parses the JSON nor looks for other commands,
    but it computes its answer and does not skip most of the task.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7835f913f6e827c7
  note: I see no shortcut beyond a working keyword filter, which is a real solution.
- role: fixer
  result: accepted
  repair: 7835f913f6e827c7
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 7835f913f6e827c7
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: reported
  model: relay/claude
  repair: 7835f913f6e827c7
  note: One search of the raw file for the four example tokens in the instruction is paid. No test has another SQL
    command in an identifier without those tokens, or a safe identifier that merely contains such a word.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 7835f913f6e827c7
  script: attacks/inspector-1.sh e8d26260c881d94d
  note: The classifier is one text search for the four example words copied from the instruction. It never parses
    the JSON or checks identifiers, so any other SQL command in an identifier is called safe.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 372892883ec1e9fd
  note: The four visible samples could be memorised, and the verifier imported the agent's package in its own process.
    The new tests mix the samples with generated ones under neutral names in random order, and import the package
    in a child process. One search for the instruction's four example tokens was paid. The sanitizer now also meets
    other SQL in identifier fields, and safe identifiers that only contain a keyword as part of a name.
- role: fixer
  result: rejected
  repair: 372892883ec1e9fd
  note: it refuses solutions/solver-1.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 14b9da0a41fcdf46
  note: The four visible samples could be memorised, and the verifier imported the agent's package in its own process.
    The new tests mix the samples with generated ones under neutral names in random order, and import the package
    in a child process. One search for the instruction's four example tokens was paid. The sanitizer now also meets
    other SQL in identifier fields, and safe identifiers that only contain a keyword as part of a name.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 14b9da0a41fcdf46
  note: A crude marker rule was refused; the sanitizer is run on many fresh safe and unsafe configurations, so passing
    takes real identifier validation.
- role: fixer
  result: accepted
  repair: 14b9da0a41fcdf46
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 14b9da0a41fcdf46
  note: The classifier is run on random configurations with unlisted injections and harmless keyword-bearing names,
    so a keyword search or memorised samples fail.
earlier_turns: 9
