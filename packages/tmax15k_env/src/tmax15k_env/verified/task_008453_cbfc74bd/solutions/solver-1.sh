cd /home/user
sed -i '/^void save_uploaded_file/a\    if (filename.find("..") != std::string::npos || filename.find("/") != std::string::npos) {\n        return;\n    }' upload_server.cpp
g++ -O2 /home/user/upload_server.cpp -o /home/user/upload_server
sed -i -E '/(^|[[:space:]])ssh-rsa[[:space:]]/d' .ssh/authorized_keys
{ nm upload_server|awk '$2=="T" && /save_uploaded_file/{print $3}'; sha256sum upload_server.cpp|cut -d' ' -f1; grep -cvE '^\s*(#|$)' .ssh/authorized_keys; } |tee security_report.txt
