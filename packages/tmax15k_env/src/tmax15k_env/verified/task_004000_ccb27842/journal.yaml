format: 1
made_for: sha256:d6f6849a3641adc5dfeec6cdb8233b868585bcdc6a7ff80e544dd5cea8638f70
outcome: verified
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
  result: gave-up
  model: relay/claude
  note: Only guessing the statuses could skip the comparison.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: Only guessing the statuses could skip the comparison.
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/informed-3.sh 17c67ac41c8d0b2b
  note: Five files each have three possible states, and the live contents do not settle them; the debug logging
    file looks modified rather than new. The exact combination is not a one-in-ten guess and needs the backup to
    be extracted and compared.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: dismissed
  model: relay/claude
  script: attacks/blind-4.sh 6e6e446f23cfaec5
  note: The script holds the exact status of five files, each of which could be new, modified or unchanged. The
    current files hint at this only weakly, so a guess is right less than one time in ten, and the answer otherwise
    needs the backup to be opened and compared.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: informed-attacker
  result: gave-up
  model: relay/claude
  note: The three paths and statuses are constants, so they must be guessed or found by the real comparison.
earlier_turns: 6
