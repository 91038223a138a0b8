format: 1
made_for: sha256:5d039f3791a3031c5f53abebd377472858de6c3cacd13448e93e82d8b3cabb6c
reason: The script was only searched for words and the document only for headings. The document is now compared
  whole, and the script is run on a fresh archive, where its text, its count and its final rename are checked.
add_to_instruction: The tests will also run your script with `python3`, without arguments, on another archive of
  the same layout at `/home/user/docs.tar.gz`.
add_tests: |
  def test_final_doc_content():
      with open('/home/user/final_doc.md', encoding='utf-8') as f:
          assert f.read() == (
              "# API Documentation\nThe API is completely RESTful and returns JSON.\n\n"
              "# Introduction\nWelcome to the super awesome project.\n\n"
              "# Setup Instructions\n1. Run `make install`\n2. Run `make test`\n")


  def test_script_exists_and_atomic_write(tmp_path):
      """The script must consolidate a fresh archive and rename the result into place."""
      import io, random, subprocess, tarfile, zipfile
      archive, doc = '/home/user/docs.tar.gz', '/home/user/final_doc.md'
      saved = {}
      for path in (archive, doc, '/home/user/char_count.txt'):
          with open(path, 'rb') as f:
              saved[path] = f.read()

      def word(n):
          return ''.join(random.choices('abcdefghijklmnopqrstuvwxyz', k=n))

      names = ['t%s.txt' % word(4), 'b%s.txt' % word(4), 'notes.md', 'guide/z%s.txt' % word(4), 'm%s.txt' % word(4)]
      texts = {n: '# %s\nCaf\u00e9 %s.\n' % (word(6), word(random.randint(5, 40))) for n in names}
      expected = '\n'.join(texts[n] for n in sorted(names) if n.endswith('.txt'))
      stream = io.BytesIO()
      with zipfile.ZipFile(stream, 'w', zipfile.ZIP_DEFLATED) as z:
          for n in names:
              z.writestr(n, texts[n])
      # The launcher notes any rename onto the document, whichever library call makes it.
      marker = tmp_path / 'renamed'
      launcher = (
          "import os, runpy, sys\n"
          "def hook(event, args):\n"
          "    if event == 'os.rename' and os.path.basename(os.fsdecode(args[1])) == 'final_doc.md':\n"
          "        open(%r, 'w').close()\n"
          "sys.addaudithook(hook)\n"
          "sys.argv = ['/home/user/build_docs.py']\n"
          "runpy.run_path(sys.argv[0], run_name='__main__')\n" % str(marker))
      try:
          with tarfile.open(archive, 'w:gz') as tar:
              info = tarfile.TarInfo('project.zip')
              info.size = len(stream.getvalue())
              tar.addfile(info, io.BytesIO(stream.getvalue()))
          os.remove(doc)
          run = subprocess.run(['python3', '-X', 'utf8', '-c', launcher], cwd='/home/user',
                               capture_output=True, text=True, timeout=60)
          assert run.returncode == 0, run.stderr
          with open(doc, encoding='utf-8') as f:
              assert f.read() == expected, "The document is wrong for a fresh archive."
          assert run.stdout.strip() == str(len(expected)), "The printed count is wrong."
          assert marker.exists(), "The document was not renamed into place."
      finally:
          for path, content in saved.items():
              with open(path, 'wb') as f:
                  f.write(content)
paths:
  unclassed_paths:
  - /home/user/docs.tar.gz
