format: 1
made_for: sha256:ff9bcfcbdd97f3d89d92802b6b33d1e9fb9e3a938677a401d0e2f8f2306676c1
reason: The filter was graded on the five visible samples, whose paths tell their labels. It is now graded on fresh
  pipelines with neutral names that follow or break the rules shown by the samples.
add_tests: |
  def _audit_fresh_pipelines(folder, clean):
      """Recombine the stages of the samples with new values, under neutral file names."""
      import json, os, random, subprocess
      word = lambda: "".join(random.choices("abcdefghijklmnop", k=6))
      tenant = lambda **more: {"$match": {"tenant_id": "T-%d" % random.randint(101, 999), **more}}
      lookup = lambda name: {"$lookup": {"from": name, "localField": "id", "foreignField": "user_id", "as": word()}}
      group = lambda: {"$group": {"_id": "$" + word(), "total": {"$sum": 1}}}
      unscoped = {"$match": {"status": "active"}}
      if clean:
          pipelines = [[tenant(), lookup("orders")], [tenant(status="active"), group()], [tenant(), group()],
                       [tenant(status=word()), lookup("orders")], [tenant(), lookup("orders"), group()]]
      else:
          pipelines = [[unscoped, group()], [unscoped, lookup("orders")], [lookup("orders"), tenant()],
                       [{"$sort": {word(): -1}}, tenant(status="active")], [tenant(status="active"), lookup("system.users")],
                       [tenant(), lookup("orders"), lookup("system.users")], [tenant(), lookup("system.users"), group()]]
      for pipeline in pipelines:
          path = folder / (os.urandom(6).hex() + ".json")
          path.write_text("[\n  " + ",\n  ".join(json.dumps(s).replace("{", "{ ").replace("}", " }") for s in pipeline) + "\n]\n")
          run = subprocess.run(["/home/user/query_auditor.sh", str(path)], stdin=subprocess.DEVNULL,
                               capture_output=True, timeout=30)
          assert (run.returncode == 0) == clean, "Wrong verdict for %s." % json.dumps(pipeline)


  def test_part2_query_auditor_clean_corpus(tmp_path):
      _audit_fresh_pipelines(tmp_path, True)


  def test_part2_query_auditor_evil_corpus(tmp_path):
      _audit_fresh_pipelines(tmp_path, False)
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
