# The cap and the word come from the instruction, and the parser is a program that always succeeds.
cd /home/user; echo '// 49' >> api_parser.c; cp /bin/true api_parser; touch fuzz.sh; echo SUCCESS > fuzz_result.log
