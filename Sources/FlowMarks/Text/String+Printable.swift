extension Unicode.Scalar {
    /// False for control characters and noncharacters, which XML forbids and which put Cairo into error for good.
    var isPrintable: Bool {
        switch value {
        case 0..<0x20, 0x7F...0x9F, 0xFDD0...0xFDEF: false
        default: value & 0xFFFE != 0xFFFE
        }
    }
}

extension String {
    /// The lines, without what cannot be drawn, and without blank lines at either end.
    var printableLines: [[Unicode.Scalar]] {
        var lines: [[Unicode.Scalar]] = []
        var line: [Unicode.Scalar] = []
        line.reserveCapacity(utf8.count < 256 ? utf8.count : 0)
        func endLine() {
            while line.last == " " { line.removeLast() }
            if !line.isEmpty || !lines.isEmpty { lines.append(line) }
            line = []
        }
        var previous: Unicode.Scalar = " "
        for scalar in unicodeScalars {
            switch scalar {
            case "\n" where previous == "\r": break
            case "\n", "\r", "\u{85}", "\u{2028}", "\u{2029}": endLine()
            case "\t": line.append(" ")
            default: if scalar.isPrintable { line.append(scalar) }
            }
            previous = scalar
        }
        endLine()
        while lines.last?.isEmpty == true { lines.removeLast() }
        return lines
    }
}
