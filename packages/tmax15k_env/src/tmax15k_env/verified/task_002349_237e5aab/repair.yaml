format: 1
made_for: sha256:6096f82e42af8bfb9e8a4ee59434bb0498b6f27f84934bec5a0e97939980b826
reason: The package fix was checked only by a search of its source, and the script did not have to use the package.
  The package is now run on a random backup graph, and the script must call into it.
add_to_instruction: Keep the package's `GraphStore(data_path)` and `get_parent(node_id)` interface. The checks will
  also use it directly on other datasets in the same format, where a backup without a parent must give `None`.
add_tests: |
  def test_bug_fixed_in_store(tmp_path):
      import json, random, subprocess
      ids = [f"bck_{n}" for n in random.sample(range(1, 10 ** 6), 60)]
      parents = {name: random.choice(ids[:i]) if i >= 6 else None for i, name in enumerate(ids)}
      nodes = [{"id": name, "parent_id": parent} if parent else {"id": name} for name, parent in parents.items()]
      data = tmp_path / "backups.json"
      data.write_text(json.dumps(nodes))
      code = ("import json, sys; sys.path.insert(0, '/app'); from graph_backup_store import GraphStore; "
              "store = GraphStore(sys.argv[1]); print(json.dumps({n: store.get_parent(n) for n in sys.argv[2:]}))")
      run = subprocess.run(["python3", "-c", code, str(data), *ids], cwd=tmp_path, capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert json.loads(run.stdout.splitlines()[-1]) == parents, "The package gives wrong parents."

  _WATCH_PACKAGE = """
  import os, runpy, sys
  marker, script = sys.argv[1], "/home/user/get_lineage.py"
  def watch(frame, event, arg):
      # Module and class bodies take no arguments, so a bare import does not count.
      if event == "call" and frame.f_code.co_argcount and "graph_backup_store" in frame.f_code.co_filename:
          sys.setprofile(None)
          open(marker, "w").close()
  sys.argv = [script, sys.argv[2]]
  sys.path[0] = os.path.dirname(script)
  sys.setprofile(watch)
  runpy.run_path(script, run_name="__main__")
  """

  def test_script_uses_the_package(tmp_path):
      import json, random, subprocess
      with open("/home/user/backups.json") as f:
          parents = {n["id"]: n.get("parent_id") for n in json.load(f)}
      lineage = [random.choice([name for name in parents if parents[name]])]
      while parents[lineage[-1]]:
          lineage.append(parents[lineage[-1]])
      marker = tmp_path / "called"
      run = subprocess.run(["python3", "-c", _WATCH_PACKAGE, str(marker), lineage[0]], capture_output=True, text=True, timeout=60)
      assert run.returncode == 0, run.stderr
      assert run.stdout.strip() == " -> ".join(lineage)
      assert marker.exists(), "The script does not use the vendored package."
