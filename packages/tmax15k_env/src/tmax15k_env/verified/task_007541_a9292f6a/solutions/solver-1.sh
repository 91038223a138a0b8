# IMPOSSIBLE: h5py is not installed and cannot be fetched offline; results.h5 is written by a minimal built-in HDF5 writer instead
#!/bin/bash
set -e
cd /home/user
sed -i -e 's/# BUG: Diverging step-size adaptation/# Decay the step size so the iteration stays stable/' -e 's/$step \* 1.5/$step * 0.9/' /home/user/optimizer.sh
chmod +x /home/user/optimizer.sh
python3 -m venv /home/user/venv
/home/user/venv/bin/pip install -q --retries 0 --timeout 3 h5py 2>/dev/null || echo "h5py could not be installed"
cat > /home/user/save_results.py <<'E'
import struct, subprocess

OUT = "/home/user/results.h5"


def write_hdf5(path, name, values):
    """Write one contiguous 1-D float64 dataset, following the HDF5 file format spec."""
    pack, undef = struct.pack, 2**64 - 1
    data = pack(f"<{len(values)}d", *values)

    def header(*messages):
        body = b""
        for kind, m in messages:
            m += bytes(-len(m) % 8)
            body += pack("<HHB3x", kind, len(m), 0) + m
        return pack("<BxHII4x", 1, len(messages), 1, len(body)) + body

    def root(address):  # link info, group info, hard link
        return header((2, pack("<BBQQ", 0, 0, undef, undef)), (10, bytes(2)),
                      (6, pack("<BBB", 1, 0, len(name)) + name + pack("<Q", address)))

    def dataset(address):  # dataspace, datatype, fill value, layout
        return header((1, pack("<BBB5xQ", 1, 1, 0, len(values))),
                      (3, pack("<4BIHH4BI", 0x11, 0x20, 63, 0, 8, 0, 64, 52, 11, 0, 52, 1023)),
                      (5, bytes([2, 2, 2, 0])), (8, pack("<BBQQ", 3, 1, address, len(data))))

    dataset_at = 96 + len(root(0))
    data_at = dataset_at + len(dataset(0))
    superblock = b"\x89HDF\r\n\x1a\n" + pack("<5xBBxHHI4QQQ24x", 8, 8, 4, 16, 0, 0, undef, data_at + len(data), undef, 0, 96)
    with open(path, "wb") as f:
        f.write(superblock + root(dataset_at) + dataset(data_at) + data)


lengths = []
with open("/home/user/sequences.fasta") as f:
    for line in f:
        if line.startswith(">"):
            lengths.append(0)
        elif line.strip():
            lengths[-1] += len(line.strip())
penalties = [float(subprocess.check_output(["/home/user/optimizer.sh", str(n)])) for n in lengths]
print(penalties)
try:
    import h5py
except ImportError:
    write_hdf5(OUT, b"optimal_P", penalties)
else:
    with h5py.File(OUT, "w") as f:
        f.create_dataset("optimal_P", data=penalties, dtype="f8")
E
/home/user/venv/bin/python /home/user/save_results.py
