cd /home/user/telemetry_service
python3 - <<'E'
import struct
# The record is packed: a 4-byte magic number is followed directly by the double.
open("/home/user/crash_value.txt", "w").write("%r\n" % struct.unpack_from("<Id", open("input.bin", "rb").read())[1])
s = open("main.cpp").read()
a, b = s.index("    // Flaw"), s.index('    std::cout << "Processed')
s = s[:a] + '''    // The range is checked before the cast, which also rejects NaN and small negative values.
    double scaled = p.sensor_val * 10.0;
    if (!(scaled >= 0.0 && scaled < static_cast<double>(history_buffer.size()))) {
        return;
    }
    int index = static_cast<int>(scaled);
    history_buffer[index] = 1;

''' + s[b:]
s = s.replace("Packet p;", "Packet p{};").replace("    ifs.read(reinterpret_cast<char*>(&p), sizeof(p));", '''    ifs.read(reinterpret_cast<char*>(&p.magic), sizeof(p.magic));
    ifs.read(reinterpret_cast<char*>(&p.sensor_val), sizeof(p.sensor_val));
    if (!ifs) {
        std::cerr << "Truncated packet." << std::endl;
        return 1;
    }''')
open("main.cpp", "w").write(s)
E
g++ -o telemetry main.cpp && ./telemetry input.bin; echo $?; cat ../crash_value.txt
