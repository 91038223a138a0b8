format: 1
made_for: sha256:ad0768afbe137d69bfa4350db2325bbb74bbac5f6fecddcafd5e85460f376e33
outcome: verified
repair: 8dca230d243b89be
found:
- refuses-solution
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
  script: solutions/solver-1.sh c6b24065ae64a371
  note: The tool restores the data and sends the mail as asked. The promised SMTP mock is not running, and the verifier
    reads a mail.log that the instruction never mentions.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh b881269f4d118320
  note: The tool restores the data and sends the mail as asked. The promised SMTP mock is not running, and the verifier
    reads a mail.log that the instruction never mentions.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: A stub is not paid.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The mail log can be forged, but emptying the backup is not paid and the extraction must be real.
- role: fixer
  result: wrote
  model: relay/claude
  repair: c7098890bd3a64af
  note: The promised SMTP mock does not run, and the verifier read a mail log that the instruction never names.
    The repair runs its own SMTP server, checks the message that the tool sends, tries a fresh backup, and times
    the best of several runs.
- role: solver
  result: wrote
  model: relay/claude
  repair: c7098890bd3a64af
  script: solutions/solver-3.sh
- role: solver
  result: wrote
  model: relay/claude
  repair: c7098890bd3a64af
  script: solutions/solver-4.sh
- role: reviewer
  result: upheld
  model: relay/claude
  repair: c7098890bd3a64af
  script: solutions/solver-3.sh b881269f4d118320
  note: The solution is fair. The added tests crash on the undefined name _free_port before they check anything.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: c7098890bd3a64af
  script: solutions/solver-4.sh 8801c08eb73724e5
  note: The solution is fair. The added tests crash on the undefined name _free_port before they check anything.
- role: fixer
  result: rejected
  repair: c7098890bd3a64af
  note: it refuses solutions/solver-3.sh; it refuses solutions/solver-4.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 8dca230d243b89be
  note: The promised SMTP mock does not run, and the verifier read a mail log that the instruction never names.
    The repair runs its own SMTP server, checks the message that the tool sends, tries a fresh backup, and times
    the best of several runs.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The tool is run on random chunks, the served file is hashed and the mail is really received, so each part
    must work.
- role: fixer
  result: accepted
  repair: 8dca230d243b89be
- role: solver
  result: wrote
  model: relay/claude
  repair: 8dca230d243b89be
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The tool is rerun on other data with a real mail server, so nothing short of parsing the chunks should pass.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The tool must restore fresh random chunks, send a real mail and meet the time limit. Imitating Nginx would
    be more work than starting it.
- role: solver
  result: wrote
  model: relay/claude
  repair: 8dca230d243b89be
  note: It was paid, and is not kept.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The tool is rerun on other data against a live mail server, so it has to do the work.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The binary must restore fresh data and send the mail, and Nginx must serve the result.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The compiled tool is run on a random backup, with the served result, the mail and the speed all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The compiled tool is rerun on random chunks, and the served bytes, the mail and the speed are all really
    checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 8dca230d243b89be
  note: The compiled tool is run on a random backup and on the full one, with the served bytes, the mail and the
    time checked. Only an empty skeleton is handed out.
earlier_turns: 18
