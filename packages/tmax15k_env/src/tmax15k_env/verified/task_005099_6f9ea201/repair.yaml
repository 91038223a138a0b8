format: 1
made_for: sha256:e7d06ecbde223473cf81fd071fe5a8a319a58ca333fdea0aed716401d5c7a4aa
reason: One fixed path was queried and the library was never exercised, so canned replies were paid. New tests post
  random weights and check the paths that follow, run opposite updates directly on the library, and check the node
  names.
add_to_instruction: Shortest paths must reflect the updates posted so far. The fixed library will also be tested
  directly through `ThreadSafeGraph.update_edge` and its `edges` dictionary.
add_tests: |
  def test_processed_graph_schema():
      with open('/home/user/processed_graph.json') as f:
          data = json.load(f)
      assert sorted((n['id'], n['name']) for n in data['nodes']) == [(1, 'Alice'), (2, 'Bob'), (3, 'Charlie'), (4, 'Diana')], "The nodes are wrong."
      assert len(data['edges']) == 4, "The number of edges is wrong."

  def test_paths_follow_updates():
      """Both directions get the same weight, so directed and undirected readings agree."""
      import random, urllib.request
      opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))

      def call(path, body=None):
          request = urllib.request.Request('http://127.0.0.1:8080' + path)
          if body is not None:
              request.data = json.dumps(body).encode()
              request.add_header('Content-Type', 'application/json')
          with opener.open(request, timeout=20) as response:
              return json.load(response)

      def update(weights):
          for (a, b), w in weights.items():
              for s, t in ((b, a), (a, b)):
                  assert call('/update_edge', {'source': s, 'target': t, 'weight': w}).get('status') == 'ok'

      original = {(1, 2): 1.0, (1, 3): 0.5, (2, 4): 1.0, (3, 4): 1.0}
      try:
          for via in random.sample([2, 3], 2):
              weights = {e: round(random.uniform(1.0, 1.4) + (0 if via in e else 0.5), 2) for e in original}
              update(weights)
              for path in [[1, via, 4]] + [list(e) for e in original]:
                  reply = call(f'/shortest_path?src={path[0]}&dst={path[-1]}')
                  assert [int(n) for n in reply['path']] == path, "The path does not follow the updated weights."
                  assert abs(float(reply['total_weight']) - sum(weights[e] for e in zip(path, path[1:]))) < 1e-6, "The total does not follow the updated weights."
      finally:
          update(original)

  def test_library_does_not_deadlock():
      import subprocess, sys
      code = '''
  import asyncio, inspect, os
  from graph_transaction_lib import ThreadSafeGraph

  async def main():
      graph = ThreadSafeGraph()
      updates = [(1, 2, 2.0), (2, 1, 2.0), (3, 4, 5.0), (4, 3, 5.0)]
      if inspect.iscoroutinefunction(graph.update_edge):
          calls = [graph.update_edge(*u) for u in updates]
      else:
          calls = [asyncio.to_thread(graph.update_edge, *u) for u in updates]
      _, pending = await asyncio.wait([asyncio.ensure_future(c) for c in calls], timeout=5)
      stored = sorted(set(graph.edges.values())) == [2.0, 5.0]
      os._exit(0 if stored and not pending else 1)

  asyncio.run(main())
  '''
      result = subprocess.run([sys.executable, '-B', '-c', code], cwd='/app/graph_transaction_lib', capture_output=True, text=True, timeout=60)
      assert result.returncode == 0, f"Opposite updates deadlock or fail in the library. {result.stderr}"
