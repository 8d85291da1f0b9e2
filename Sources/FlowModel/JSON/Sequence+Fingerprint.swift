extension Sequence<UInt8> {
    /// A checksum that is the same on every machine and in every run. It is FNV-1a, and no defence against forgery.
    package var fingerprint: String {
        String(reduce(UInt64(0xCBF2_9CE4_8422_2325)) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }, radix: 16)
    }
}
