cd /home/user
cat > build_docs.py <<'EOF'
import io
import os
import tarfile
import tempfile
import zipfile

with tarfile.open('/home/user/docs.tar.gz', 'r:gz') as tar:
    member = next(m for m in tar if os.path.basename(m.name) == 'project.zip')
    stream = io.BytesIO(tar.extractfile(member).read())
with zipfile.ZipFile(stream) as z:
    text = '\n'.join(z.read(n).decode('utf-8') for n in sorted(z.namelist()) if n.endswith('.txt'))
with tempfile.NamedTemporaryFile(dir='/home/user', delete=False) as f:
    f.write(text.encode('utf-8'))
    f.flush()
    os.fsync(f.fileno())
os.chmod(f.name, 0o644)
os.replace(f.name, '/home/user/final_doc.md')
print(len(text))
EOF
python3 build_docs.py > char_count.txt; cat char_count.txt final_doc.md
