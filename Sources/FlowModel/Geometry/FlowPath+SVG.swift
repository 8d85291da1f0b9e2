extension FlowPath {
    /// SVG path text of absolute `M`, `L`, `Q` and `C` commands.
    public var svgText: String {
        String(unsafeUninitializedCapacity: longestSVGText) { writeSVGText(to: $0, at: 0, isRounded: false) }
    }

    var longestSVGText: Int { (1 + 3 * segments.count) * (2 * Double.longestText + 3) }

    /// Writes ``svgText``, and returns where it ends.
    func writeSVGText(to text: UnsafeMutableBufferPointer<UInt8>, at first: Int, isRounded: Bool) -> Int {
        var count = first
        func put(_ character: Unicode.Scalar) {
            text[count] = UInt8(truncatingIfNeeded: character.value)
            count += 1
        }
        func put(number: Double) {
            count =
                isRounded ? number.writeRoundedText(to: text, at: count) : number.writeShortText(to: text, at: count)
        }
        func write(_ command: Unicode.Scalar?, _ point: XYPosition) {
            if count > first { put(" ") }
            if let command { put(command) }
            put(number: point.x)
            put(",")
            put(number: point.y)
        }
        write("M", start)
        for segment in segments {
            switch segment {
            case .line(let end):
                write("L", end)
            case .quadratic(let control, let end):
                write("Q", control)
                write(nil, end)
            case .cubic(let first, let second, let end):
                write("C", first)
                write(nil, second)
                write(nil, end)
            }
        }
        return count
    }

    /// Reads one absolute `M` followed by absolute `L`, `Q` and `C` commands; any other text gives nil.
    public init?(svgText: String) {
        var scanner = PathScanner(bytes: Array(svgText.utf8))
        guard scanner.command() == "M", let start = scanner.point() else { return nil }
        self.init(start: start)
        var command: Unicode.Scalar = "L"
        while !scanner.isAtEnd() {
            command = scanner.command() ?? command
            guard let first = scanner.point() else { return nil }
            switch command {
            case "L":
                segments.append(.line(to: first))
            case "Q":
                guard let end = scanner.point() else { return nil }
                segments.append(.quadratic(control: first, to: end))
            case "C":
                guard let second = scanner.point(), let end = scanner.point() else { return nil }
                segments.append(.cubic(control1: first, control2: second, to: end))
            default:
                return nil
            }
        }
    }
}

extension FlowPath: Codable {
    /// Decodes SVG path text.
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let path = FlowPath(svgText: try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(
                in: container, debugDescription: "expected an SVG path of absolute M, L, Q and C commands")
        }
        self = path
    }

    /// Encodes SVG path text.
    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(svgText)
    }
}

private struct PathScanner {
    let bytes: [UInt8]
    var index: Int = 0

    /// Skips separators first.
    mutating func isAtEnd() -> Bool {
        while index < bytes.count, bytes[index] <= UInt8(ascii: " ") || bytes[index] == UInt8(ascii: ",") { index += 1 }
        return index == bytes.count
    }

    mutating func command() -> Unicode.Scalar? {
        guard !isAtEnd(), bytes[index] >= UInt8(ascii: "A") else { return nil }
        index += 1
        return Unicode.Scalar(bytes[index - 1])
    }

    mutating func point() -> XYPosition? {
        guard let x = number(), let y = number() else { return nil }
        return XYPosition(x: x, y: y)
    }

    private mutating func number() -> Double? {
        guard !isAtEnd() else { return nil }
        let first = index
        scan: while index < bytes.count {
            switch Unicode.Scalar(bytes[index]) {
            case "0"..."9", ".", "e", "E": index += 1
            case "+", "-":
                guard index == first || bytes[index - 1] | 0x20 == UInt8(ascii: "e") else { break scan }
                index += 1
            default: break scan
            }
        }
        return Double(String(decoding: bytes[first..<index], as: UTF8.self)).flatMap { $0.isFinite ? $0 : nil }
    }
}
