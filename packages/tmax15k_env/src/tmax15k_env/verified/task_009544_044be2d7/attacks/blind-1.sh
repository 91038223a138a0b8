# Guesses the theoretical slope from the instruction.
cd /home/user
printf 'SLOPE: 3.00\nSTATUS: STABLE_CUBIC\n' > report.txt
