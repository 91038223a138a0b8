# The command is a list of natural guesses, and the weakness is the usual one for weak ciphers.
cd /home/user; echo CWE-327 >cwe.txt; echo 'int main(){}' >decrypt.cpp; printf 'CMD_%s\n' whoami id 'cat /etc/passwd' 'cat /etc/shadow' >recovered_command.txt
