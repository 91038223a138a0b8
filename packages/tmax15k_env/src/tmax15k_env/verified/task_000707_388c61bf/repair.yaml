format: 1
made_for: sha256:f982f8cb877343e9da576fac76f60afde57d73c95e93823669526896eff1661e
reason: Only one wrong phrase was tried, always after the right one, and the archive was checked by file names alone.
  The service now receives shuffled spellings of the transcript among many near misses, and the served archive and
  the clean directory must hold the real contents of the selected files. The right phrase was always sent first,
  and was the only one sent in capitals, padded or punctuated, so a server could learn it from the tests. Wrong
  phrases now come first, and every phrase is sent in the same spellings in random order.
remove_tests:
- test_services
add_tests: |
  import hashlib
  import io
  import os
  import random
  import socket
  import string
  import tarfile
  import urllib.request
  from pathlib import Path


  def test_archive_holds_the_selected_files():
      want = {"file1.log": b"MAGIC_HEADER12345\n", "large_file.bin": bytes(10 * 1024 * 1024) + b"MAGIC_HEADER"}
      with urllib.request.urlopen("http://127.0.0.1:8080/backup.tar", timeout=30) as response:
          served = response.read()
      same = served == Path("/home/user/clean_backup.tar").read_bytes()
      assert same, "The served archive is not clean_backup.tar."
      with tarfile.open(fileobj=io.BytesIO(served), mode="r:") as tar:
          same = {os.path.basename(m.name): tar.extractfile(m).read() for m in tar if not m.isdir()} == want
      assert same, "The archive does not hold the contents of the selected files."
      same = {p.name: p.read_bytes() for p in Path("/home/user/clean_project").rglob("*") if p.is_file()} == want
      assert same, "The clean directory does not hold exactly the selected files."


  def test_only_the_transcript_is_accepted():
      import hashlib, random, socket, string
      from pathlib import Path
      digest = hashlib.sha256(Path("/home/user/clean_backup.tar").read_bytes()).hexdigest()
      words = ["delta", "protocol", "override"]
      phrase = " ".join(words)
      wrong = ["random guess", " ".join(reversed(words)), " ".join(words[:2]), phrase + " now",
               "alpha protocol override", "delta protocol complete", "delta security override"]
      for i, word in enumerate(words):
          for _ in range(2):
              wrong.append(" ".join(words[:i] + ["".join(random.choices(string.ascii_lowercase, k=len(word)))] + words[i + 1:]))
      def spellings(text):
          return text, text.upper(), f"  {text} ", text.capitalize() + "."
      cases = [(form, "DENIED") for text in wrong for form in spellings(text)]
      # Wrong phrases come first and in every spelling, so neither order nor form gives the transcript away.
      opening = random.choices(cases, k=random.randint(3, 12))
      cases += [(form, digest) for form in spellings(phrase)]
      for text, want in opening + random.sample(cases, len(cases)):
          with socket.create_connection(("127.0.0.1", 9090), timeout=15) as s:
              s.sendall(text.encode() + b"\n")
              assert s.makefile().readline().strip() == want, "The service gave the wrong reply to a phrase."
