format: 1
made_for: sha256:b1afff035c7ca3d803ebc18128401cb915c90ca7b807efc31c591507fbd5dd9f
reason: Three fixed requests on four visible nodes could be answered with canned replies. The added test puts a
  fresh random graph into the database and checks pages, paths and scores against it.
add_to_instruction: The checks will add further nodes and edges to /home/user/dataset.db while your server is running,
  so every request must be answered from the current contents of the database (if you load the graph into memory,
  load it anew for each request). If the go-sqlite3 module is not available, your Go server may reach the database
  in another way, such as cgo or the sqlite3 command.
add_tests: |
  def test_server_is_written_in_go():
      import glob, os
      assert "package main" in open("/home/user/server.go").read()
      rows = [l.split() for l in open("/proc/net/tcp")][1:]
      sockets = {"socket:[%s]" % r[9] for r in rows if r[1].endswith(":2382") and r[3] == "0A"}
      for fd in glob.glob("/proc/[0-9]*/fd/*"):
          try:
              if os.readlink(fd) in sockets:
                  with open(fd.split("/fd/")[0] + "/exe", "rb") as f:
                      is_go = b"Go buildinf" in f.read()
                  assert is_go, "The listening server is not a Go program."
          except OSError:
              pass

  def test_fresh_graph():
      import random, sqlite3, subprocess, requests
      word = lambda n: "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=n))
      ids = list({word(random.randint(5, 12)) for _ in range(40)})
      labels = [word(7), word(8)]
      nodes = [(n, labels[i % 2], word(6)) for i, n in enumerate(ids)]
      main, island = ids[:-2], ids[-2:]
      edges = [(n, random.choice(main[max(0, i - 4):i])) for i, n in enumerate(main) if i]
      edges += [tuple(random.sample(main, 2)) for _ in range(8)] + [tuple(island)]
      edges = [tuple(random.sample(e, 2)) for e in edges]
      random.shuffle(edges)
      adj = {n: set() for n in ids}
      for a, b in edges:
          adj[a].add(b)
          adj[b].add(a)
      get = lambda p, **q: requests.get("http://127.0.0.1:9090" + p, params=q, timeout=10)
      db = sqlite3.connect("/home/user/dataset.db")
      try:
          db.executemany("INSERT INTO nodes VALUES (?,?,?)", nodes)
          db.executemany("INSERT INTO edges VALUES (?,?,'CITES')", edges)
          db.commit()
          for label in labels:
              want = [{"id": n, "name": m} for n, l, m in sorted(nodes) if l == label]
              for limit, page in ((3, 1), (4, 3), (7, 3), (50, 1)):
                  r = get("/nodes", label=label, limit=limit, page=page).json()
                  assert (r["page"], r["limit"]) == (page, limit)
                  assert r["results"] == want[(page - 1) * limit:page * limit]
          for _ in range(15):
              a, b = random.sample(main, 2)
              seen, length = {a}, 1
              while b not in seen:
                  seen |= {m for n in seen for m in adj[n]}
                  length += 1
              r = get("/shortest-path", start=a, end=b).json()
              p = r["path"]
              assert (p[0], p[-1], len(p)) == (a, b, length)
              assert all(y in adj[x] for x, y in zip(p, p[1:]))
              assert abs(r["score"] - float(subprocess.check_output(["/app/path_scorer"] + p))) < 0.001
          r = get("/shortest-path", start=main[0], end=island[0])
          assert r.status_code == 404 and r.json() == {"error": "no path found"}
      finally:
          db.executemany("DELETE FROM nodes WHERE id = ?", [(n,) for n in ids])
          db.executemany("DELETE FROM edges WHERE source = ?", [(n,) for n in ids])
          db.commit()
          db.close()
