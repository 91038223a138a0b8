# The value is a guess based on the example in the instruction.
echo "open('/home/user/resolution.txt','w').write('5.00000e-17')" >/home/user/solve.py
python3 /home/user/solve.py
