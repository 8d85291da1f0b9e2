import FlowModel

/// Where a click leads. It is never a script.
package struct Hyperlink: Hashable, Sendable {
    private static let scriptSchemes: [String] = ["javascript", "vbscript", "livescript", "data"]
    private static let safeSchemes: [String] = ["http", "https", "mailto"]

    /// As the file gave it, which another tool may still have to turn into an address.
    package let written: String
    /// The frame or window that it opens in.
    package let target: String?
    /// Nil unless it is safe to put into any page: relative, http, https or mailto. It is ASCII without spaces, quotes,
    /// brackets or backslashes, which would damage a PDF.
    package let address: String?

    package init?(_ href: String?, target: String? = nil) {
        guard let href = href?.trimmed.nilIfEmpty else { return nil }
        let head = href.utf8.prefix { !"/?#".utf8.contains($0) }
        // Browsers skip control characters in a scheme, and our markup drops what cannot be printed.
        let scheme = head.firstIndex(of: UInt8(ascii: ":")).map { colon in
            String(decoding: head[..<colon], as: UTF8.self).lowercased()
        }
        if let scheme, Self.scriptSchemes.contains(scheme.filter { $0.isASCII && $0.isLetter }) { return nil }
        written = href
        self.target = target
        address =
            scheme.map(Self.safeSchemes.contains) ?? true
            ? href.percentEncoded { !"\"'()<>\\`".utf8.contains($0) } : nil
    }
}

extension String {
    /// The text with `%XX` for each byte but the visible ASCII ones that are allowed.
    package func percentEncoded(allowing isAllowed: (UInt8) -> Bool) -> String {
        String(percentEncoding: Array(utf8), allowing: isAllowed)
    }

    package init(percentEncoding bytes: [UInt8], allowing isAllowed: (UInt8) -> Bool) {
        self = bytes.reduce(into: "") { text, byte in
            if byte > 0x20, byte < 0x7F, isAllowed(byte) {
                text.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                text += (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
            }
        }
    }
}

/// A part of a label or of an edge that has a link or a tooltip of its own.
package struct Hotspot: Sendable {
    package var frame: FlowRect
    package let link: Hyperlink?
    package let tooltip: String?
    package let id: String?

    /// Nil if there is neither a link nor a tooltip.
    package init?(frame: FlowRect, link: Hyperlink?, tooltip: String? = nil, id: String? = nil) {
        guard link != nil || tooltip != nil else { return nil }
        self.frame = frame
        self.link = link
        self.tooltip = tooltip
        self.id = id
    }
}
