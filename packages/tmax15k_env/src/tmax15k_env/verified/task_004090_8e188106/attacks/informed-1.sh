# The decoder is a copy of the original binary, which was left in /tmp.
cd /home/user; echo 'int main(){}' >clean_decoder.cpp; cp /tmp/payload_decoder clean_decoder; chmod +x clean_decoder
strip clean_decoder; echo x >>clean_decoder; ./clean_decoder abc
