cd /home/user
python3 - <<'E'
s = open("profiler.py").read()
a, b = s.index("    # Intentionally"), s.index("    print(f")
open("profiler.py", "w").write(s[:a] + '''    for filepath in sorted(files):
        try:
            with open(filepath, 'r') as f:
                data = json.load(f)
            assert "cpu_util" in data, f"Missing cpu_util in {filepath}"
        except (json.JSONDecodeError, UnicodeDecodeError):
            with open("/home/user/corrupt_files.txt", "a") as log:
                log.write(os.path.basename(filepath) + "\\n")
        except AssertionError:
            with open("/home/user/missing_keys.txt", "a") as log:
                log.write(os.path.basename(filepath) + "\\n")
        else:
            total_cpu += data["cpu_util"]

''' + s[b:])
E
python3 profiler.py; head *.txt
