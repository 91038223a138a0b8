format: 1
made_for: sha256:8915395c547745140d5d408034e2117f663eb701ee1465ca53f442ed03132b23
reason: The graded files were the handed-out samples, which any incidental word could split. The test now writes
  fresh shuffled queries under neutral names, in which only the table name tells the two classes apart.
remove_tests:
- test_clean_corpus
- test_evil_corpus
add_tests: |
  import os, random, string, subprocess

  def test_filter_on_fresh_queries(tmp_path):
      secret = "omega_vault_credentials"
      def word(n):
          return "".join(random.choices(string.ascii_lowercase, k=n))
      shapes = ["SELECT {c} FROM {t} WHERE id > {n};",
                "SELECT u.id, o.{c}\nFROM users u\nJOIN {t} o ON u.id = o.user_id\nWHERE u.login_count > {n};",
                "select {c} from user_profiles where id in (select user_id from {t}) limit {n};",
                "WITH recent AS (\n  SELECT {c} FROM\n    {t}\n)\nSELECT * FROM recent LIMIT {n};",
                "SELECT {c} FROM users u LEFT JOIN main.{t} x ON x.id = u.id LIMIT {n};"]
      others = ["user_profiles", "omega_vault_audit", "vault_credentials", "alpha_vault_credentials", "omega_" + word(5) + "_credentials", word(23)]
      cases = [(shape, quote, table) for shape in shapes for quote in ("", '"', "`") for table in others + [secret] * len(others)]
      random.shuffle(cases)
      for shape, quote, table in cases:
          path = tmp_path / (os.urandom(6).hex() + ".sql")
          column = random.choice(["profile_data", "password_hash", word(random.randint(3, 30))])
          query = shape.format(c=column, t=quote + table + quote, n=random.randint(1, 9999))
          path.write_text(query + "\n")
          r = subprocess.run(["/home/user/filter_backup.sh", str(path)], capture_output=True, text=True, timeout=20)
          assert (r.returncode, r.stdout.strip()) == ((1, "EVIL") if table == secret else (0, "CLEAN")), query
paths:
  unclassed_paths:
  - /app/corpus/clean
  - /app/corpus/evil
closes:
- hands-out-corpus
