import FlowModel

/// An address that is safe to put into a page: relative, http, https or mailto.
struct Link: Hashable, Sendable {
    /// ASCII without spaces, quotes, brackets or backslashes, which would damage a PDF.
    let address: String

    init?(_ href: String) {
        let href = href.trimmed
        // Browsers skip control characters inside a scheme, so whatever stands before the colon counts as one.
        let head = href.utf8.prefix { !"/?#".utf8.contains($0) }
        if let colon = head.firstIndex(of: UInt8(ascii: ":")) {
            let scheme = String(decoding: head[..<colon], as: UTF8.self).lowercased()
            guard ["http", "https", "mailto"].contains(scheme) else { return nil }
        }
        guard !href.isEmpty else { return nil }
        address = href.percentEncoded { !"\"'()<>\\`".utf8.contains($0) }
    }
}

extension String {
    /// The text with `%XX` for each byte but the visible ASCII ones that are allowed.
    package func percentEncoded(allowing isAllowed: (UInt8) -> Bool) -> String {
        utf8.reduce(into: "") { text, byte in
            if byte > 0x20, byte < 0x7F, isAllowed(byte) {
                text.unicodeScalars.append(Unicode.Scalar(byte))
            } else {
                text += (byte < 16 ? "%0" : "%") + String(byte, radix: 16, uppercase: true)
            }
        }
    }
}
