cd /home/user/telemetry_service
python3 - <<'E'
import struct
open("/home/user/crash_value.txt","w").write(repr(struct.unpack("<Id",open("input.bin","rb").read(12))[1])+"\n")
s=open("main.cpp").read()
s=s.replace("struct Packet {","struct __attribute__((packed)) Packet {")
a=s.index("    // Flaw"); b=s.index("    history_buffer[index]")
s=s[:a]+'''    // Check the range before the cast, so NaN, negative and huge values are ignored.
    double scaled = p.sensor_val * 10.0;
    if (!(scaled >= 0 && scaled < history_buffer.size())) return;
    int index = static_cast<int>(scaled);

'''+s[b:].replace(" // Segmentation fault occurs here","").replace("Packet p;","Packet p{};")
open("main.cpp","w").write(s)
E
g++ -g -o telemetry main.cpp; ./telemetry input.bin; echo $?; cat ../crash_value.txt
