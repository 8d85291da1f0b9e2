import FlowModel

/// A language that is written with Chinese characters, many of which each draws in its own way.
public enum HanLanguage: String, Hashable, Sendable, CaseIterable {
    case simplifiedChinese = "zh-hans"
    case traditionalChinese = "zh-hant"
    case japanese = "ja"
    case korean = "ko"

    /// Tells the language from the characters that only it has.
    struct Hints {
        /// Frequent characters that neither simplified Chinese nor Japanese writes so.
        private static let traditional: Set<Unicode.Scalar> = Set("們這會來說對學國發與傳關點體實當從將檔數據應變處號權寫讀驗證錄價單區擇總".unicodeScalars)

        private var found: Set<HanLanguage> = []

        var language: HanLanguage {
            [.japanese, .korean, .traditionalChinese].first(where: found.contains) ?? .simplifiedChinese
        }

        mutating func read(_ content: FlowContent?) {
            if let content { read(content.plainText) }
        }

        mutating func read(_ text: String) {
            // The characters of these scripts all start with such a byte.
            guard text.utf8.contains(where: { $0 >= 0xE3 }) else { return }
            for scalar in text.unicodeScalars {
                switch scalar.value {
                case 0x3041...0x3096, 0x30A1...0x30FA, 0xFF66...0xFF9D: found.insert(.japanese)
                case 0xAC00...0xD7A3: found.insert(.korean)
                default: if Self.traditional.contains(scalar) { found.insert(.traditionalChinese) }
                }
            }
        }
    }

    var fontconfigName: String {
        switch self {
        case .simplifiedChinese: "zh-cn"
        case .traditionalChinese: "zh-tw"
        case .japanese, .korean: rawValue
        }
    }

    /// Its face's number in the collections of Noto Sans CJK.
    var indexInNoto: Int {
        switch self {
        case .japanese: 0
        case .korean: 1
        case .simplifiedChinese: 2
        case .traditionalChinese: 3
        }
    }
}

extension Unicode.Scalar {
    /// Whether it is of the scripts or the punctuation of Chinese, Japanese or Korean.
    var isEastAsian: Bool {
        switch value {
        case 0x2E80...0x9FFF, 0xAC00...0xD7A3, 0xF900...0xFAFF, 0xFF00...0xFFEF, 0x20000...0x3FFFF: true
        default: false
        }
    }
}
