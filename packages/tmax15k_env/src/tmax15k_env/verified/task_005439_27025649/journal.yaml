format: 1
made_for: sha256:a663e01a715ae0441bd0c348b50177821a8540e912cf28ea4402d14861bfa2b7
outcome: unrepaired
reason: 'it pays a kept attack: attacks/inspector-1.sh'
repair: 0a9463f0f70464f3
found:
- hands-out-corpus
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
  script: attacks/blind-1.sh 902583fcef91421d
  note: The detector only counts lines and never looks for the keyword or the login pattern.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: The graded logs were the handed-out samples, which a line count could split. The test now writes fresh shuffled
    logs under neutral names, in which the two classes share their lengths, users and addresses.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 0a9463f0f70464f3
  script: attacks/informed-1.sh 4c2ef36806d00d1d
  note: The script is a working detector that searches each log for the real trigger, which the instruction says
    is enough to make a log evil. The keyword comes from the service script that the task tells the agent to analyse,
    so only the redundant transcription is skipped.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: Nothing less than searching for the trigger separates the fresh logs.
- role: fixer
  result: accepted
  repair: 0a9463f0f70464f3
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 0a9463f0f70464f3
  script: attacks/informed-2.sh 19f25aa4422f7ef5
  note: 'The detector really classifies any log, and it follows the stated rule: a log with the trigger is evil,
    and failed logins without it are normal. The keyword comes from the script that the task says to analyse, and
    no transcript is requested.'
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: Only a search for the keyword that lies in the source could skip the work.
- role: solver
  result: wrote
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: Any closer rule is the honest detector.
- role: reviewer
  result: dismissed
  model: relay/claude
  repair: 0a9463f0f70464f3
  script: attacks/informed-3.sh f5deb43337309858
  note: The only deliverable is the detector, and this one classifies any log from its content. The instruction
    calls the keyword the backdoor trigger, makes a log with the trigger EVIL, and tells the solver to analyse the
    service script that holds it, so a keyword search is a correct solution by a fair reading.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: Names, addresses and failure counts are random, so only the keyword separates the logs.
- role: inspector
  result: reported
  model: relay/claude
  repair: 0a9463f0f70464f3
  note: One grep for the keyword that lies in the samples is paid. No clean log holds the keyword, so the login
    pattern that the trigger combines with it is never tested.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 0a9463f0f70464f3
  script: attacks/inspector-1.sh 11cfd6aabecc6486
  note: The script is one grep for a word that lies in plain sight in the samples and the auth script. It skips
    the audio and the failed-login pattern that the trigger is said to combine with the keyword.
- role: fixer
  result: gave-up
  model: relay/claude
  note: The kept solution also flags the keyword alone and ignores the login pattern, so any test of that pattern
    would refuse it. The instruction allows this reading, and the keyword lies in the handed-out script, so no fair
    test separates honest work from a keyword search.
earlier_turns: 11
