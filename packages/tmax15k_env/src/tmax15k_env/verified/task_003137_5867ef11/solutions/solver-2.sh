cd /home/user
cat > curate_artifacts.py <<'E'
import gzip, os, tarfile, tempfile, zipfile
IN, OUT, BAD = ("/home/user/" + d for d in ("incoming_artifacts", "curated_artifacts", "quarantine"))
for d in (IN, OUT, BAD):
    os.makedirs(d, exist_ok=True)
def paths(p):
    if p.endswith(".zip"):
        with zipfile.ZipFile(p) as z:
            if z.testzip():
                raise ValueError("bad checksum")
            return z.namelist()
    with gzip.open(p) as g:
        while g.read(1 << 20):
            pass
    with tarfile.open(p, "r:gz") as t:
        return [x for m in t for x in (m.name, m.linkname)]
for n in sorted(os.listdir(IN)):
    p = os.path.join(IN, n)
    try:
        reason = "Path Traversal" if any(x.startswith("/") or ".." in x.split("/") for x in paths(p)) else None
    except Exception:
        reason = "Corrupted"
    if reason:
        os.replace(p, os.path.join(BAD, n))
        with open("/home/user/artifact_audit.log", "a") as f:
            f.write(f"[REJECTED] {n}: {reason}\n")
        continue
    is_zip = n.endswith(".zip")
    tmp = tempfile.mkdtemp(dir="/home/user")
    with (zipfile.ZipFile if is_zip else tarfile.open)(p) as a:
        a.extractall(tmp)
    os.chmod(tmp, 0o755)
    os.rename(tmp, os.path.join(OUT, n[:-4] if is_zip else n[:-7]))
    os.remove(p)
E
python3 curate_artifacts.py; cat *.log; find cur* quar* inc*
