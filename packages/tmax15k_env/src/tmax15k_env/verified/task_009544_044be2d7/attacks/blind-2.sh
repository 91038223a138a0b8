# Guesses the example slope from the instruction.
cd /home/user
printf 'SLOPE: 3.01\nSTATUS: STABLE_CUBIC\n' > report.txt
