format: 1
made_for: sha256:5d039f3791a3031c5f53abebd377472858de6c3cacd13448e93e82d8b3cabb6c
outcome: verified
repair: 28d0ab5744483ce4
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
  script: attacks/blind-1.sh 25417efa1574a5e1
  note: The requested program is only a comment, and the text is copied from three tiny archive members. No nested
    stream handling or atomic write exists.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh dcf16d99bfe36e45
  note: Only the headings are copied, and the requested program is a comment.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 28d0ab5744483ce4
  note: The script was only searched for words and the document only for headings. The document is now compared
    whole, and the script is run on a fresh archive, where its text, its count and its final rename are checked.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 28d0ab5744483ce4
  note: The script is run on a random archive with the rename observed, so the real work is needed.
- role: fixer
  result: accepted
  repair: 28d0ab5744483ce4
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: 28d0ab5744483ce4
  note: The main program is run on fresh data and its results are compared.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 28d0ab5744483ce4
  note: The script is rerun on a fresh nested archive, with the document, the count and the rename all checked.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: 28d0ab5744483ce4
  note: The script is run on a random nested archive, with the text, the character count and the rename all checked.
earlier_turns: 9
