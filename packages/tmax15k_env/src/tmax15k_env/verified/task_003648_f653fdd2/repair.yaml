format: 1
made_for: sha256:561eb4f5bb64fc761da14b1c9fd36ea9aa5b1e2cf565aa1bad6a30d5f95684c7
reason: The graded files were the ten handed-out samples and the services were never tried. The filter now gets
  fresh shuffled documents under neutral names, and uploads are followed through the running services.
add_to_instruction: The checks will also run the filter on other markdown files. Leave the services running.
remove_tests:
- test_doc_filter_corpus
add_tests: |
  import os, random, string, subprocess
  from pathlib import Path
  import requests

  def _word():
      return "".join(random.choices(string.ascii_lowercase, k=random.randint(4, 10)))

  def _document(evil):
      w = _word
      targets = [random.choice([f"{w()}.md", f"{w()}/{w()}.png", f"etc/{w()}", f"{w()}/{w()}/{w()}.md"]) for _ in range(random.randint(1, 6))]
      if evil:
          targets[0] = random.choice([f"/{w()}", f"/{w()}/{w()}.md", f"../{w()}.md", f"{w()}/../../{w()}", f"{w()}/../{w()}.png"])
      parts = [f"[{w()} {w()}]({t})" for t in targets]
      # Paths outside a link target are harmless.
      parts += random.sample([f"see ../{w()} too", f"the file /etc/{w()}", f"a note (/{w()})", f"[../{w()}]({w()}.md)", w(), w()], 3)
      random.shuffle(parts)
      return "".join(p + random.choice([" and ", ".\n", ".\n\n"]) for p in parts)

  def test_filter_on_fresh_documents(tmp_path):
      assert Path("/home/user/doc_filter").read_bytes()[:4] == b"\x7fELF", "The filter is not a compiled program."
      for evil in random.sample([0, 1] * 50, 100):
          path = tmp_path / (os.urandom(6).hex() + ".md")
          path.write_text(_document(evil))
          assert subprocess.run(["/home/user/doc_filter", str(path)], capture_output=True, timeout=10).returncode == evil, path.read_text()

  def test_uploads_reach_the_viewer():
      for evil in random.sample([0, 1] * 2, 4):
          name, text = os.urandom(6).hex() + ".md", _document(evil)
          try:
              sent = requests.post("http://127.0.0.1:5000/upload", files={"file": (name, text)}, timeout=20)
              served = requests.get(f"http://127.0.0.1:8080/{name}", timeout=20)
              assert (sent.status_code, served.status_code) == ((403, 404) if evil else (200, 200))
              assert evil or served.text == text
          finally:
              Path("/home/user/docs_published", name).unlink(missing_ok=True)
paths:
  unclassed_paths:
  - /home/user/corpora/clean
  - /home/user/corpora/evil
closes:
- hands-out-corpus
