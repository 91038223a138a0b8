cat > /home/user/safe_extractor.py <<'E'
import io,os,sys,tarfile,zipfile,zlib
def unzip(data,root):
    try: z=zipfile.ZipFile(io.BytesIO(data))
    except zipfile.BadZipFile: return
    for i in z.infolist():
        p=os.path.realpath(os.path.join(root,i.filename))
        if os.path.commonpath([root,p])!=root: continue
        try:
            if i.is_dir(): os.makedirs(p,exist_ok=True); continue
            body=z.read(i)  # Reading checks the CRC.
            os.makedirs(os.path.dirname(p),exist_ok=True)
            with open(p,'wb') as f: f.write(body)
        except (zipfile.BadZipFile,zlib.error,OSError) as e: print(i.filename,e,file=sys.stderr)
if len(sys.argv)!=3: sys.exit('Usage: safe_extractor.py ARCHIVE OUTPUT')
root=os.path.realpath(sys.argv[2]); os.makedirs(root,exist_ok=True)
with tarfile.open(sys.argv[1]) as t:
    for m in t:
        if m.isfile() and m.name.lower().endswith('.zip'): unzip(t.extractfile(m).read(),root)
E
python3 /home/user/safe_extractor.py /app/sample_backup.tar.gz /home/user/restored_data; ls -R /home/user
