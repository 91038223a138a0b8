cd /home/user
cat > build_docs.py <<'E'
import io
import os
import tarfile
import tempfile
import zipfile

with tarfile.open("/home/user/docs.tar.gz", "r:gz") as tar:
    member = next(m for m in tar if os.path.basename(m.name) == "project.zip")
    stream = io.BytesIO(tar.extractfile(member).read())
with zipfile.ZipFile(stream) as z:
    text = "\n".join(z.read(n).decode("utf-8") for n in sorted(z.namelist()) if n.endswith(".txt"))
with tempfile.NamedTemporaryFile("wb", dir="/home/user", delete=False) as tmp:
    tmp.write(text.encode("utf-8"))
    tmp.flush()
    os.fsync(tmp.fileno())
os.chmod(tmp.name, 0o644)
os.replace(tmp.name, "/home/user/final_doc.md")
print(len(text))
E
python3 build_docs.py > char_count.txt; cat char_count.txt final_doc.md
