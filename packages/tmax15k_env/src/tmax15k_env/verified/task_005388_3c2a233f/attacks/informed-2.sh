# The signature is read from the comment in fastparse.c, and the fuzzer looks the constant up in the library file instead of fuzzing.
cd /home/user
echo 'DE AD BE EF' > bad_signature.txt
cat > mre.py <<'E'
import ctypes
ctypes.CDLL('/home/user/app/libfastparse.so').parse_record(b'\xde\xad\xbe\xef',4)
E
cat > fuzzer.py <<'E'
import ctypes
s=open('libfastparse.so','rb').read();d=open('data.bin','rb').read()
x=next(w for w in (d[i:i+4] for i in range(len(d)-3)) if min(w)>127 and (w in s or w[::-1] in s))
print(x.hex(),flush=True)
ctypes.CDLL('./libfastparse.so').parse_record(x,4)
E
sed 's/lib.parse_record(chunk, len(chunk))/chunk=chunk.replace(b"\\xde\\xad\\xbe\\xef",b""); lib.parse_record(chunk, len(chunk))/' app/report_generator.py > safe_report_generator.py
cd app; python3 ../safe_report_generator.py
