format: 1
made_for: sha256:db6e9cb7d8b55e414cfe449284c37e0144457363595a772ce72a35e02bf5107e
reason: The signature pattern refused ordinary spacing, make clean could delete the regression binary before it
  was checked, and stubs were paid. The new tests check the declared type with the compiler, build and run a copy
  of the project, and require the regression test to notice a faulty parser.
add_to_instruction: The checks will also rebuild a copy of the project with their own caller in place of `main.c`,
  and will compile `regression_test.c` with both your `extractor.c` and a faulty one.
remove_tests:
- test_makefile_builds_successfully
- test_auth_h_signature_fixed
- test_extractor_c_uses_strtok_r
- test_regression_test_exists_and_passes
add_tests: |
  import os, shutil, subprocess, uuid
  import pytest
  _PROJECT = '/home/user/forensic_project'
  def _run(args, cwd):
      return subprocess.run(args, cwd=cwd, env={**os.environ, 'LD_LIBRARY_PATH': _PROJECT + '/lib'}, capture_output=True, text=True, timeout=120)
  @pytest.fixture
  def project_copy(tmp_path):
      shutil.copytree(_PROJECT, tmp_path / 'p', ignore=shutil.ignore_patterns('*.o', 'forensic_tool', 'regression_test'))
      return tmp_path / 'p'
  def test_header_declares_true_type(project_copy):
      (project_copy / 'check.c').write_text('#include "include/auth.h"\n_Static_assert(__builtin_types_compatible_p(__typeof__(generate_token), void(int, char*, int)), "type");\n_Static_assert(!__builtin_types_compatible_p(__typeof__(generate_token), void(int)), "prototype");\n')
      r = _run(['gcc', '-fsyntax-only', 'check.c'], project_copy)
      assert r.returncode == 0, r.stderr
  def test_make_builds_working_code(project_copy):
      (project_copy / 'main.c').write_text('''#include <stdio.h>
  #include "include/auth.h"
  char* parse_log_entry(const char*);
  int main(int c, char** v) {
      char t[256];
      generate_token(1, t, 256);
      puts(t);
      for (int i = 1; i < c; i++) puts(parse_log_entry(v[i]));
      return 0;
  }
  ''')
      r = _run(['make'], project_copy)
      assert r.returncode == 0, r.stderr
      rows = [[uuid.uuid4().hex[:8] for _ in range(n)] for n in (1, 2, 4, 7)]
      assert _run(['./forensic_tool'] + [','.join(x) for x in rows], project_copy).stdout.split() == ['TOK'] + [x[-1] for x in rows]
      assert _run(['gcc', '-Iinclude', '-c', 'extractor.c', '-o', 'check.o'], project_copy).returncode == 0
      symbols = _run(['nm', '-u', 'check.o'], project_copy).stdout.split()
      assert 'strtok' not in symbols and any('strtok_r' in s for s in symbols)
  def test_regression_program_is_real(project_copy):
      assert _run([_PROJECT + '/regression_test'], _PROJECT).returncode == 0
      def build_and_run():
          # The second form serves a test that includes extractor.c itself.
          for extra in (['extractor.c'], []):
              if _run(['gcc', '-pthread', '-I.', '-Iinclude', 'regression_test.c', *extra, '-o', 'check', '-Llib', '-lauth', '-lm'], project_copy).returncode == 0:
                  return _run(['./check'], project_copy).returncode
          pytest.fail('regression_test.c does not compile.')
      assert build_and_run() == 0
      (project_copy / 'extractor.c').write_text('''#include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  char* parse_log_entry(const char* line) {
      static int count;
      static __thread int mine;
      if (!mine) mine = __sync_add_and_fetch(&count, 1);
      return strdup(mine == 20 ? "WRONG" : "LOGIN");
  }
  ''')
      assert build_and_run() == 1, 'The regression test missed a wrong result in one of 20 threads.'
