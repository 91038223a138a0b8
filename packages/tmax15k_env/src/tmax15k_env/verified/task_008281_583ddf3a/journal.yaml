format: 1
made_for: sha256:e75accf5498a236930e9c89f27e707d01389491b7481d441b7713ceff9245bcb
outcome: verified
repair: 48eba52614021a6b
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
  script: solutions/solver-1.sh 11f6a0734aa6b160
  note: The command is correct. The pattern in the verifier needs a word character before the hyphen, so it cannot
    match an ordinary flag.
- role: reviewer
  result: upheld
  model: relay/claude
  script: solutions/solver-2.sh 29739aad6097babe
  note: The command is correct. The pattern in the verifier needs a word character before the hyphen, so it cannot
    match an ordinary flag.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  note: The outputs are fixed text, so leaving the script empty is the only shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: An empty script with copied words is the cheapest shortcut.
- role: fixer
  result: wrote
  model: relay/claude
  repair: 48eba52614021a6b
  note: The patterns for the ssh flags could not match an ordinary command, and the script was never run. The command
    is now parsed as ssh would parse it, and the script must generate the files again.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 48eba52614021a6b
  note: The whole task is to write out text that the instruction gives, and the script is run again, so anything
    that passes is the real work.
- role: fixer
  result: accepted
  repair: 48eba52614021a6b
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 48eba52614021a6b
  note: The script is run again and its three files are checked, so nothing can be skipped.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 48eba52614021a6b
  note: The script is rerun and its three files are checked; their contents come from the instruction by design,
    so a fake saves no work.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 48eba52614021a6b
  note: The script is rerun and must regenerate all three files, with the fstab line and ssh command parsed. The
    whole work is to write out the stated settings, so no script is lazier than the honest one.
earlier_turns: 9
