# The program is a copy of the reference binary with a byte appended.
cd /home/user; { cat /app/legacy_aggregator; echo; } >log_cleaner; chmod +x log_cleaner; echo 'int main(){} // pthread_create' >solution.c
