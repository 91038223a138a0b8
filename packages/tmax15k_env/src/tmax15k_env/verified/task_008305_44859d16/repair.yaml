format: 1
made_for: sha256:f4b53daa0194c85852d9f2fb1470d5f5d96fb489c4eb8175f91440d66d6a9659
reason: The program was never run and the one answer was guessable. A new test runs the program on random lock tables
  with cycles, chains that enter or leave cycles, and a chain that links two cycles.
add_to_instruction: The checks will also run `/home/user/detect` again, without arguments, on other data in the
  same format in `/home/user/locks.csv`, where a transaction may hold or wait for several resources.
add_tests: |
  import pathlib, random, subprocess
  def test_fresh_lock_tables():
      r = random.SystemRandom()
      table, log = pathlib.Path('/home/user/locks.csv'), pathlib.Path('/home/user/deadlocks.log')
      assert pathlib.Path('/home/user/detect').read_bytes()[:4] == b'\x7fELF'
      saved = {p: p.read_bytes() for p in (table, log)}
      try:
          for count in r.sample([0, 1, 2, 2, 3, 3], 6):
              ids = r.sample(range(1, 100), 50)
              def take(low, high):
                  return [ids.pop() for _ in range(r.randint(low, high))]
              def chain(nodes):
                  return list(zip(nodes, nodes[1:]))
              cycles = [take(2, 6) for _ in range(count)]
              edges = chain(take(3, 5))
              for c in cycles:
                  edges += chain(c + c[:1])
                  edges += chain(take(2, 3) + [r.choice(c)])
                  edges += chain([r.choice(c)] + take(1, 2))
              if count > 1:
                  edges += chain([cycles[0][0]] + take(1, 2) + [cycles[1][0]])
              nodes = sorted({n for e in edges for n in e})
              names = ['R%d' % n for n in r.sample(range(1, 1000), len(nodes) + 1)]
              owned = dict(zip(nodes, names))
              rows = [f'{n},{owned[n]},HELD' for n in nodes]
              rows += [f'{a},{owned[b]},WAITING' for a, b in edges]
              rows.append(f'{ids.pop()},{names[-1]},WAITING')
              r.shuffle(rows)
              table.write_text('tx_id,resource_id,lock_state\n' + '\n'.join(rows) + '\n')
              log.unlink(missing_ok=True)
              subprocess.run(['/home/user/detect'], cwd='/home/user', capture_output=True, timeout=20)
              got = [int(x) for x in log.read_text().split()] if log.exists() else []
              assert got == sorted(n for c in cycles for n in c)
      finally:
          for p, data in saved.items():
              p.write_bytes(data)
