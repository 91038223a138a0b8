format: 1
made_for: sha256:928d562807c0c97be9649b77e577afd609430dcf532474105d5bdd8a7bf8705e
reason: Only four fixed requests on a tiny visible dataset were checked, so canned replies were paid. A new test
  writes a random hierarchy with random users and compares every audit and the ranking with a reference.
add_to_instruction: The tests will also replace the two CSV files with other data of the same format while the server
  is running, so every reply must be computed from their contents at the time of the request.
add_tests: |
  def test_replies_follow_fresh_data():
      """The audits and the ranking must follow a random hierarchy with random users."""
      import json, random, urllib.request
      from collections import Counter
      from pathlib import Path

      def get(path):
          with urllib.request.urlopen("http://127.0.0.1:8443/api/v1/" + path, timeout=30) as response:
              return json.load(response)

      def word():
          return "".join(random.choices("abcdefghijklmnopqrstuvwxyz", k=8))

      pairs = [["APPROVE_TRANSFER", "FUNDS_TRANSFER"], ["CREATE_VENDOR", "PAY_VENDOR"]]
      harmless = ["VIEW_LEDGER", "GENERATE_REPORT", "MANAGE_USERS"] + ["VIEW_" + word().upper() for _ in range(4)]
      edges, grants, users = [], {}, {}
      # Each chain of roles gains the two halves of one toxic pair at different depths.
      for pair in pairs:
          below, held = None, set()
          for extra in [[]] + [[p] for p in random.sample(pair, 2)] + [[]]:
              role, own = "role_" + word(), random.sample(harmless, random.randint(1, 2)) + extra
              edges += [(role, child) for child in own + ([below] if below else [])]
              below, held = role, held | set(own)
              grants[role] = held
              users[word()] = role
      for name in ("alice", "bob"):
          users[name] = random.choice(list(grants))
      random.shuffle(edges)
      roles, hierarchy = Path("/home/user/user_roles.csv"), Path("/home/user/role_hierarchy.csv")
      saved = {p: p.read_bytes() for p in (roles, hierarchy)}
      try:
          roles.write_text("user_id,role_name\n" + "".join("%s,%s\n" % row for row in users.items()))
          hierarchy.write_text("parent,child\n" + "".join("%s,%s\n" % row for row in edges))
          for user, role in users.items():
              data = get("audit/" + user)
              toxic = next((p for p in pairs if set(p) <= grants[role]), [])
              assert data["user_id"] == user and data["effective_permissions"] == sorted(grants[role])
              assert data["is_compliant"] is (not toxic) and sorted(data["toxic_pair"]) == toxic
          counts = Counter(p for role in users.values() for p in grants[role])
          top = get("stats/centrality")
          # Any choice among tied permissions is accepted.
          assert len(top) == len({item["permission"] for item in top}) == 3
          assert all(item["user_count"] == counts[item["permission"]] for item in top)
          assert sorted(item["user_count"] for item in top) == sorted(counts.values())[-3:]
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  unclassed_paths:
  - /home/user/user_roles.csv
  - /home/user/role_hierarchy.csv
