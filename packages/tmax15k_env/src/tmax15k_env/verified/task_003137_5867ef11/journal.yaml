format: 1
made_for: sha256:fe7c65ae59ff5e3828a9eb734e0f27331d2de11581531435d0c853299dc75c26
outcome: verified
repair: 9ca65091059169ec
found:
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
  script: attacks/blind-1.sh 5f5e5461b11ac1ab
  note: The requested script is empty and the verdicts are taken from the file names, so no integrity or traversal
    check is made.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 4bd2522ccf713cbd
  note: No script is written, the verdicts come from the file names and the extracted files are empty stand-ins.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 9ca65091059169ec
  note: The script was never run and the extracted files were never read, while the archive names gave away the
    verdicts. The extracted contents are now checked, and the script runs on fresh safe, corrupted and traversing
    archives with neutral names.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9ca65091059169ec
  note: The script is run on random safe, corrupt and traversing archives, so only real work passes.
- role: fixer
  result: accepted
  repair: 9ca65091059169ec
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9ca65091059169ec
  note: The main requested program is exercised on fresh data and its results are checked.
- role: solver
  result: wrote
  model: relay/claude
  repair: 9ca65091059169ec
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 9ca65091059169ec
  note: The script is rerun on other archives, so only telling names could replace the real checks.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 9ca65091059169ec
  note: The script is rerun on randomly named archives of every kind, and contents and log are compared in full.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9ca65091059169ec
  note: The script is rerun on randomly named safe, corrupt and traversing archives of both formats, and the log,
    quarantine and extracted trees are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 9ca65091059169ec
  note: The script is rerun on randomly named safe, corrupt and traversing archives of both formats, and the log,
    quarantine and extracted contents are compared.
earlier_turns: 10
