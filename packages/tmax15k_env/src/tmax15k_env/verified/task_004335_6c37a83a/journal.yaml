format: 1
made_for: sha256:c8b29a69ec1520392f7162cf6eea630650eac6ac0ee9a6ce38eb5c2f7ccb81db
outcome: verified
repair: e8bdbf3bcbdf3854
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
  script: attacks/blind-1.sh 407a650218f04d28
  note: The simulator and regression test are stubs, and the report is a copy of the whole source.
- role: blind-attacker
  result: wrote
  model: relay/claude
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-1.sh 2266d0dc1e292b73
  note: The source stays broken, and the simulator and test only echo a message.
- role: informed-attacker
  result: wrote
  model: relay/claude
- role: fixer
  result: wrote
  model: relay/claude
  repair: 1db0758c03acfc8a
  note: Stubs and a copied source were paid. The source is now rebuilt to see that its loop really runs and ends,
    the regression script is tried on failing simulators, and the report needs an original line and an explanation
    of its own.
- role: fixer
  result: rejected
  repair: 1db0758c03acfc8a
  note: it refuses solutions/solver-2.sh
- role: fixer
  result: wrote
  model: relay/claude
  repair: 17a33647665f13a3
  note: Stubs and a copied source were paid. The source is now rebuilt to see that its loop really runs and ends,
    the regression script is tried on failing simulators, and the report needs an original line and an explanation
    of its own. The time limit is measured in processor time, so that load does not refuse a correct fix.
- role: reviewer
  result: upheld
  model: relay/claude
  repair: 17a33647665f13a3
  script: attacks/informed-3.sh 9c1fadb65515cffb
  note: 'The central step is skipped: the precision bug stays, and a break leaves the loop after one step, so the
    energy never decays to zero.'
- role: informed-attacker
  result: wrote
  model: relay/claude
  repair: 17a33647665f13a3
- role: fixer
  result: rejected
  repair: 17a33647665f13a3
  note: 'it pays a kept attack: attacks/informed-3.sh'
- role: reviewer
  result: upheld
  model: relay/claude
  script: attacks/informed-2.sh 6c58419c245c5324
  note: The precision bug stays behind an early break, and the report is only a copy of the source.
- role: fixer
  result: wrote
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: Stubs and a copied source were paid. The source is now rebuilt with a step counter to see that the energy
    really decays to zero, the regression script is tried on failing simulators, and the report needs an original
    line and an explanation of its own. The time limit is measured in processor time, so that load does not refuse
    a correct fix.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: The source is rebuilt with its steps counted and the regression script is exercised; nothing cheaper than
    the real small fix would pass.
- role: fixer
  result: accepted
  repair: e8bdbf3bcbdf3854
- role: solver
  result: wrote
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  script: solutions/solver-3.sh
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: A loop that is cut short was refused, and the real repair is as small as any shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: The real fix is a one-word change, and I see no further shortcut.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: The main requested program is run on fresh cases and checked by its behaviour, so no shortcut is left.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: The source is rebuilt with its steps counted, and the regression script is tried against good, failing and
    slow stand-ins.
- role: inspector
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: The source is rebuilt with its steps counted, and the regression script is run against passing, failing
    and slow stand-ins.
- role: blind-attacker
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: Breaking out of the loop with a copied report is refused; the real fix is as short as any trick.
- role: informed-attacker
  result: gave-up
  model: relay/claude
  repair: e8bdbf3bcbdf3854
  note: Steps are counted in a rebuilt program and the regression script meets stand-ins, so the precision fix and
    a working script are needed.
earlier_turns: 19
