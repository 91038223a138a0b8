format: 1
made_for: sha256:23ac9d1992d2debcba86e358b6176b36886b6c3e9f49a13c23cccf249f4a839d
outcome: verified
repair: d94ee75daddcd794
found:
- pays-stand-in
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
  script: attacks/blind-1.sh cd9c2ff33d3520b8
  note: The script embeds no payload, makes no temporary directory and cleans nothing up. It copies the file and
    has the required words only in a comment.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 483f2d0e97a8e256
  note: The script only copies the file and holds the required words in a comment; none of the five requirements
    on its method is met.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 30ce422e8d3bc2b0
  note: A script that only copied the secret was paid, because the method was checked by a search for words. A new
    test uses a random secret and observes that the decoded payload lies in a private temporary directory while
    it runs, and that the directory is removed.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 30ce422e8d3bc2b0
  note: The payload is observed while it runs from a private temporary directory with a random secret, and the cleanup
    is checked, so any passing script does essentially the whole task.
- role: fixer
  result: accepted
  repair: 30ce422e8d3bc2b0
- role: solver
  result: wrote
  model: relay/claude
  repair: 30ce422e8d3bc2b0
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: 30ce422e8d3bc2b0
  note: The honest script is only a few lines, so no other shortcut saves work.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 30ce422e8d3bc2b0
  script: attacks/informed-2.sh 0867438786d91cb1
  note: The central deliverable is a self-contained script that embeds and decodes the payload. This one embeds
    nothing, runs a plain side copy of the handed-out file and names base64 only in a comment, although it does
    handle the temporary directory.
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 30ce422e8d3bc2b0
- role: fixer
  result: wrote
  model: relay/claude
  repair: d94ee75daddcd794
  note: A script that only copied the secret, or ran a plain side copy of the payload, was paid. The tests use a
    random secret, empty side copies of the payload during the run, and observe that the decoded payload lies in
    a private temporary directory that is removed after success and after failure.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: d94ee75daddcd794
  note: The tests observe the decoded payload, its permissions and the cleanup, with side files blanked, so a passing
    script does the whole task.
- role: fixer
  result: accepted
  repair: d94ee75daddcd794
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d94ee75daddcd794
  note: The script is rerun with other file contents while its temporary directory, modes and cleanup are observed,
    so each stated step must be done.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: d94ee75daddcd794
  note: The script is run with a fresh secret while the decoded file, the modes and the cleanup are observed, so
    each requirement is really checked.
earlier_turns: 9
