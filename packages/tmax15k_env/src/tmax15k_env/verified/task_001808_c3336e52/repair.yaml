format: 1
made_for: sha256:4b6ff0465e6139f8ec8d5ce69defbda59a8d1849621774a8c270019c0f3eb996
reason: Speech does not fix the spelling of node names, yet one spelling was demanded. The test now learns the program's
  own spelling, ignores case and separators, and accepts any shortest path.
remove_tests:
- test_graph_query_fuzz_equivalence
add_tests: |
  import json, random, re, subprocess
  import networkx as nx

  _LINKS = """internet>firewall firewall>router router>switcha router>switchb switcha>appserver1 switcha>appserver2
  switchb>dbmaster appserver1>dbmaster appserver2>dbmaster dbmaster>dbreplica dbreplica>backupstorage
  appserver1>cacheserver cacheserver>dbmaster"""

  def _plain(name):
      return re.sub(r"[^a-z0-9]", "", name.lower()).replace("one", "1").replace("two", "2")

  def _ask(queries):
      r = subprocess.run(["python3", "/home/user/graph_query.py"], input="".join(json.dumps(q) + "\n" for q in queries),
                         capture_output=True, text=True, timeout=60)
      assert r.returncode == 0, r.stderr
      results = [json.loads(l)["result"] for l in r.stdout.splitlines()]
      assert len(results) == len(queries)
      return results

  def test_queries_in_any_spelling():
      graph = nx.DiGraph([l.split(">") for l in _LINKS.split()])
      rank = nx.pagerank(graph, alpha=0.85)
      order = sorted(graph, key=lambda n: (-graph.in_degree(n), n))
      names = _ask([{"action": "top_in_degree", "limit": 50}])[0]
      assert [_plain(n) for n in names] == order
      asked = names + [f"host{random.randrange(10 ** 6)}"]
      queries = [{"action": "pagerank", "node": n} for n in asked]
      queries += [{"action": "top_in_degree", "limit": k} for k in range(1, 16)]
      queries += [{"action": "shortest_path", "source": s, "target": t} for s in asked for t in names]
      queries += [{"action": "shortest_path", "source": s, "target": asked[-1]} for s in names]
      random.shuffle(queries)
      for q, got in zip(queries, _ask(queries)):
          if q["action"] == "pagerank":
              node = _plain(q["node"])
              assert got == (round(rank[node], 4) if node in graph else None), q
          elif q["action"] == "top_in_degree":
              assert got == names[:q["limit"]], q
          else:
              s, t = _plain(q["source"]), _plain(q["target"])
              if s in graph and t in graph and nx.has_path(graph, s, t):
                  assert [_plain(n) for n in got] in list(nx.all_shortest_paths(graph, s, t)), q
              else:
                  assert got is None, q
