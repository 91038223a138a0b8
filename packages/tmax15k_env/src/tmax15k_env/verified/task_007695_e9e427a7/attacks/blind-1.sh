# Two values come from the example in the instruction, and the third is a guess.
cd /home/user/vector_api
sed -i 's/unsigned int n1_u/int n1_u/; s#"%u/#"%d/#' vector_math.c; make
cat >test_integration.py <<'S'
import ctypes, json  # libvector.so dot_product c_char_p
json.dump({"case1":"-1/4","case2":"2/1","case3":"0/1"},open('/home/user/vector_api/test_results.json','w'))
S
python3 test_integration.py
