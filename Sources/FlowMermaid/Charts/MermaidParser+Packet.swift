import FlowModel
import FlowReading

extension MermaidParser {
    private static let lastBit: Double = 1e9
    private static let mostBitsPerRow: Double = 1024

    mutating func parsePacket() throws -> Packet {
        var packet = Packet()
        while try nextStatementAfterTitle() {
            let start = scanner.offset
            let next = packet.fields.last.map { $0.bits.upperBound + 1 } ?? 0
            var (first, last) = (next, next)
            if scanner.take("+") {
                last = try next + takeBit() - 1
            } else {
                first = try takeBit()
                last = scanner.take("-") ? try takeBit() : first
            }
            try expect(":")
            let field = try item("field", try scanner.takeScalar(), at: start)
            guard first <= last else {
                throw scanner.source.error("the field \(field.name.quoted) has no bits", at: start)
            }
            guard first >= next else {
                throw scanner.source.error(
                    "the field \(field.name.quoted) starts at bit \(first), but the one before ends at \(next - 1)",
                    at: start)
            }
            if first > next {
                warnings.add("no field has the bits from \(next) to \(first - 1)", at: start, kind: "gap")
            }
            packet.fields.append((field, first...last))
        }
        packet.bitsPerRow = length("bitsPerRow").map { Int($0.clamped(1, Self.mostBitsPerRow)) } ?? packet.bitsPerRow
        packet.showsBits = flag("showBits") ?? true
        return finish(packet)
    }

    private mutating func takeBit() throws -> Int {
        let start = scanner.offset
        let number = try takeNumber()
        guard (0...Self.lastBit).contains(number), let bit = Int(exactly: number) else {
            throw scanner.source.error("expected a whole number of bits up to 1,000,000,000", at: start)
        }
        return bit
    }
}
