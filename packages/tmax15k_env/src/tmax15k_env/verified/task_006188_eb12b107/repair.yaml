format: 1
made_for: sha256:f60c54493e2733407938a4754f878f5828fb2d10e25a1e8e9215525b3866ef19
reason: The answer was the first three identifiers with small counts, and the script was never run. The repair runs
  it on random datasets with repeated institutions and tied counts.
add_to_instruction: The checks will also run `bash /home/user/analyze.sh` again with other documents of the same
  schema in `/home/user/dataset/`.
add_tests: |
  import json, random, subprocess
  from pathlib import Path

  def _random_papers(counts):
      """Make papers whose leaders are cited by the given numbers of institutions."""
      ids = [f"P{n}" for n in random.sample(range(1000, 10000), 36)]
      papers = [{"id": p, "title": f"Study {p}", "institution": f"University {i % 12:02d}", "citations": []}
                for i, p in enumerate(ids)]
      targets = random.sample(ids, 20)
      for rank, target in enumerate(targets):
          count = counts[rank] if rank < len(counts) else random.randint(1, 5)
          for inst in random.sample(range(12), count):
              group = [p for p in papers[inst::12] if p["id"] != target]
              # The runners-up get more citations from fewer institutions.
              for p in (group if rank >= 3 else group[:1]):
                  p["citations"].append(target)
      random.shuffle(papers)
      return papers

  def test_script_on_other_datasets():
      """The script must rank fresh papers by distinct institutions, then by identifier."""
      folder, out = Path("/home/user/dataset"), Path(TOP_PAPERS_FILE)
      saved = {p: p.read_bytes() for p in [*folder.glob("*.json"), out]}
      try:
          for counts in ([11, 10, 9, 8], [10, 7, 7, 7, 7], [8, 8, 8, 8, 8]):
              for p in folder.glob("*.json"):
                  p.unlink()
              papers = _random_papers(counts)
              for i, p in enumerate(papers, 1):
                  (folder / f"p{i}.json").write_text(json.dumps(p, indent=2) + "\n")
              ranked = sorted((-len({c["institution"] for c in papers if p["id"] in c["citations"]}), p["id"])
                              for p in papers)
              out.unlink(missing_ok=True)
              subprocess.run(["bash", ANALYZE_SCRIPT], cwd="/home/user", capture_output=True, timeout=120)
              assert json.loads(out.read_text()) == [{"id": i, "citing_institutions_count": -n} for n, i in ranked[:3]]
      finally:
          for p in folder.glob("*.json"):
              p.unlink()
          for p, data in saved.items():
              p.write_bytes(data)
