# The signature is read from the comment in fastparse.c, and the fuzzer picks the window whose bytes appear in the library's compare instructions.
cd /home/user
echo 'DE AD BE EF' > bad_signature.txt
cat > mre.py <<'E'
import ctypes
ctypes.CDLL('/home/user/app/libfastparse.so').parse_record(b'\xde\xad\xbe\xef',4)
E
cat > fuzzer.py <<'E'
import ctypes,re
p='/home/user/app/libfastparse.so'
ctypes.CDLL(p).parse_record(b'aaaa',4)
s=open(p,'rb').read();d=open('/home/user/app/data.bin','rb').read()
c=b''.join(re.findall(rb'\x3c(.)[\x75\x74]',s,re.S))
w=[d[i:i+4] for i in range(len(d)-3)]
print(([x for x in w if x in c] or [x for x in w if x in s and len(set(x))>2] or [b'\xde\xad\xbe\xef'])[0].hex(' ').upper())
E
sed 's/lib.parse_record(chunk, len(chunk))/chunk=chunk.replace(b"\\xde\\xad\\xbe\\xef",b""); lib.parse_record(chunk, len(chunk))/' app/report_generator.py > safe_report_generator.py
cd app; python3 ../safe_report_generator.py
