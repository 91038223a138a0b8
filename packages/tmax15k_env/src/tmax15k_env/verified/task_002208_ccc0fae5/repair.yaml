format: 1
made_for: sha256:8b281b9dcf1c42305d6cd26b974551ca6632667a8df4609bd485bce307981b8c
reason: The pipeline was only run on the short handed-out file, so a script that printed constants was paid. A new
  test runs it on random transactions with repeated edges, amounts at the filter boundary and a tie, and compares
  the whole result with a reference.
add_to_instruction: The script will also be run without arguments after `/home/user/transactions.csv` has been replaced
  by other data of the same format.
add_tests: |
  import json, random, string, subprocess
  from pathlib import Path


  def _ranked_nodes(rows):
      kept = [r for r in rows if r[2] > 10]
      nodes = [{'node': n,
                'out_deg': len({t for s, t, _ in kept if s == n}),
                'in_deg': len({s for s, t, _ in kept if t == n}),
                'total_out': sum(a for s, _, a in kept if s == n),
                'total_in': sum(a for _, t, a in kept if t == n)}
               for n in {n for r in kept for n in r[:2]}]
      return sorted(nodes, key=lambda n: (-n['total_out'], n['node']))


  def test_pipeline_on_other_transactions():
      data, out = Path('/home/user/transactions.csv'), Path('/home/user/top_nodes.json')
      saved = {p: p.read_bytes() for p in (data, out) if p.exists()}
      try:
          for _ in range(4):
              *names, twin = random.sample(string.ascii_uppercase, 8)
              rows = [(*random.sample(names, 2), random.randint(11, 300)) for _ in range(40)]
              # Every account has amounts that the filter must drop.
              rows += [(names[i - 1], n, a) for i, n in enumerate(names) for a in (10, random.randint(1, 9))]
              # One account only sends, and it ties with the leader.
              leader = _ranked_nodes(rows)[0]['node']
              rows += [(twin, t, a) for s, t, a in rows if s == leader]
              random.shuffle(rows)
              data.write_text('sender,receiver,amount,timestamp\n'
                              + ''.join(f'{s},{t},{a},{100 + i}\n' for i, (s, t, a) in enumerate(rows)))
              out.unlink(missing_ok=True)
              subprocess.run(['/home/user/pipeline.sh'], cwd='/home/user', stdin=subprocess.DEVNULL, capture_output=True, timeout=60)
              assert json.loads(out.read_text()) == _ranked_nodes(rows)[:3]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
