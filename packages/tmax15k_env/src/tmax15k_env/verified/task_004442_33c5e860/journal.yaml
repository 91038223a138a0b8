format: 1
made_for: sha256:4c19c01d61ba25aab105bb6d2e2806cfbed36bf891ad273ff261cc27b55cf10f
outcome: verified
repair: 154636fa2e50389d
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
  script: attacks/blind-1.sh 54f3e2a8251166a1
  note: The archive holds only empty files, and no step of the pipeline is done.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh a4c856a7c090787c
  note: The archive holds only empty files, and no step of the pipeline is done.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 154636fa2e50389d
  note: Any small archive with a manifest name was paid. The new tests compare every patch and manifest line, and
    rerun the pipeline on changed configurations with a stand-in patch generator that reveals the files and the
    flag it was given.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: The script is run again on random configurations with a stand-in tool, so selection, redaction, patching
    and archiving must all be real.
- role: fixer
  result: accepted
  repair: 154636fa2e50389d
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: The main requested program is run on fresh data and its results are checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: The pipeline is rerun on changed configs with a stand-in tool that exposes the flag, the selection and the
    redaction, and every patch is compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: The script is rerun on changed configurations with a stand-in patch tool that exposes the flag, the selection
    and the redaction, and the whole archive and manifest are compared.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: Canned patches are refused, and a stand-in tool can see whether selection and redaction were done.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: The rerun checks selection, redaction, the tool flag and the manifest on changed files; only locking and
    concurrency rest on a word search, and the rest is most of the work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 154636fa2e50389d
  note: The pipeline is rerun on changed configurations with a stand-in tool that echoes its inputs, so selection,
    redaction, the flag and the manifest are all compared. Calling the tool is the task itself.
earlier_turns: 9
