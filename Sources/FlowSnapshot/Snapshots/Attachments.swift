import FlowRender

/// Keeps geometry in an international text chunk of a PNG, which viewers skip.
enum PNGAttachment {
    private static let type: String = "iTXt"
    /// The chunk's keyword, then "not compressed" and empty language fields.
    private static let fields: [UInt8] = Array("FlowPress".utf8) + [0, 0, 0, 0, 0]
    private static let endChunkLength: Int = 12

    static func adding(_ json: [UInt8], to png: [UInt8]) -> [UInt8] {
        png.dropLast(endChunkLength) + PNGEncoder.chunk(type, fields + json) + png.suffix(endChunkLength)
    }

    static func read(from png: [UInt8]) -> [UInt8]? {
        PNGEncoder.chunks(of: png).first { $0.type == type && $0.content.starts(with: fields) }.map {
            Array($0.content.dropFirst(fields.count))
        }
    }
}

/// Keeps geometry in a comment after an SVG's root element.
enum SVGAttachment {
    private static let opening: String = "<!-- FlowPress\n"
    private static let closing: String = "-->\n"

    static func isSVG(_ bytes: [UInt8]) -> Bool { bytes.starts(with: "<svg".utf8) || bytes.starts(with: "<?xml".utf8) }

    static func adding(_ json: [UInt8], to svg: [UInt8]) -> [UInt8] {
        var text = ""
        var previous = Unicode.Scalar(0 as UInt8)
        for scalar in String(decoding: json, as: UTF8.self).unicodeScalars {
            // XML forbids these in a comment. They only occur in strings, where JSON's escapes stand for them.
            switch scalar {
            case "-" where previous == "-": text += "\\u002d"
            case "\u{FFFE}", "\u{FFFF}": text += "\\u" + String(scalar.value, radix: 16)
            default: text.unicodeScalars.append(scalar)
            }
            previous = scalar
        }
        return svg + (opening + text + closing).utf8
    }

    /// The picture and its geometry. Carriage returns are dropped, since a checkout may have added them.
    static func split(_ file: [UInt8]) -> (svg: String, json: [UInt8]?) {
        let bytes = file.filter { $0 != UInt8(ascii: "\r") }
        let start = bytes.indices.last { bytes[$0] == UInt8(ascii: "<") && bytes[$0...].starts(with: opening.utf8) }
        let json = start.map { Array(bytes[$0...].dropFirst(opening.utf8.count).dropLast(closing.utf8.count)) }
        return (String(decoding: bytes[..<(start ?? bytes.count)], as: UTF8.self), json)
    }
}
