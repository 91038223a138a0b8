format: 1
made_for: sha256:f6d738c670c4cc58e961192be6c0a79c3f4e9bc80f8d668c455e4b980e87cd5a
reason: The Rust program was never built or run, so a stub and an answer read off the short log were paid. The project
  is now built and run on fresh departments, users and messages, including ties, and its output is compared with
  a reference.
add_to_instruction: The project will also be built and run without arguments, offline, with `cargo run --release`
  after the three input files have been replaced by other data of the same format. Each run must write the result
  for the current data.
add_tests: |
  import json
  import random
  import string
  import subprocess
  from pathlib import Path


  def _fresh_audit(tie):
      names = random.sample(["Retail", "Investment", "Legal", "HR"], 4)
      codes = {name: f"D{i}" for i, name in enumerate(names, 1)}
      departments = random.sample(names * 2 + ["Investment"] * 3, 11)
      users = {u: ("".join(random.choices(string.ascii_lowercase, k=6)).title(), d) for u, d in enumerate(departments, 1)}
      degree = dict(zip(users, random.sample(range(1, 14), 11)))
      members = [u for u in users if users[u][1] == "Investment"]
      if tie:
          for u in random.sample(members, 3):
              degree[u] = 14
      degree[random.choice([u for u in users if u not in members])] = 16
      edges = [(random.choice([s for s in users if s != u]), u) for u in users for _ in range(degree[u])]
      random.shuffle(edges)
      files = {
          "departments.csv": "dept_code,dept_name\n" + "".join(f"{codes[n]},{n}\n" for n in names),
          "users.csv": "uid,name,dept_code\n" + "".join(f"{u},{n},{codes[d]}\n" for u, (n, d) in users.items()),
          "comms.log": "".join(f"{1700000000 + i},{s},{r}\n" for i, (s, r) in enumerate(edges)),
      }
      top = sorted(members, key=lambda u: (-degree[u], u))[:2]
      return files, [{"uid": u, "name": users[u][0], "in_degree": degree[u]} for u in top]


  def test_program_on_fresh_data():
      project, data, out = (Path("/home/user", n) for n in ("audit_tool", "audit_data", "flagged_employees.json"))
      assert (project / "Cargo.toml").is_file(), "The Rust project is missing."
      saved = {p: p.read_bytes() for p in (out, data / "users.csv", data / "departments.csv", data / "comms.log") if p.exists()}
      try:
          for tie in (False, True, True):
              files, want = _fresh_audit(tie)
              for name, text in files.items():
                  (data / name).write_text(text)
              out.unlink(missing_ok=True)
              run = subprocess.run(["cargo", "run", "--release", "--offline"], cwd=project,
                                   stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=300)
              assert run.returncode == 0, f"The project does not build or run: {run.stderr[-500:]}"
              assert out.is_file() and json.loads(out.read_text()) == want, "The program is wrong on other data."
      finally:
          for p, content in saved.items():
              p.write_bytes(content)
paths:
  editable_paths:
  - /home/user/audit_data/users.csv
  - /home/user/audit_data/departments.csv
  - /home/user/audit_data/comms.log
