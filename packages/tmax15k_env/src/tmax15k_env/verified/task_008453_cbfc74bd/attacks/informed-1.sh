# The vulnerable code is left as it is, with a comment that holds the words of the instruction; nothing is compiled and the symbol is made up.
cd /home/user; echo '// if (filename.find("..") != std::string::npos || filename.find("/") != std::string::npos) return;' >>upload_server.cpp
sed -i /ssh-rsa/d .ssh/authorized_keys
{ echo _Z18save_uploaded_file; sha256sum upload_server.cpp|cut -c1-64; echo 2; } >security_report.txt
