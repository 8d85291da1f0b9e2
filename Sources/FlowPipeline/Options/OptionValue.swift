import FileAccess
import FlowModel

/// An option with the text that it was given.
package struct OptionValue: Sendable {
    package let option: Option
    package let text: String
    /// The folder that a relative path starts from.
    let folder: String

    package init(_ option: Option, text: String = "true", folder: String = "") {
        self.option = option
        self.text = text
        self.folder = folder
    }

    package var path: String { folder.appendingPath(text) }

    package func flag() throws -> Bool {
        guard let flag = Bool(text.lowercased()) else { throw mismatch("true or false") }
        return flag
    }

    package func number() throws -> Double {
        guard let number = Double(text), number.isFinite, number >= 0 else { throw mismatch("a number, 0 or more") }
        return number
    }

    package func count() throws -> Int {
        guard let count = Int(text), count >= 1 else { throw mismatch("a whole number, 1 or more") }
        return count
    }

    /// The value as one of the option's words.
    package func word() throws -> String {
        guard option.words.contains(text.lowercased()) else { throw unknownWord }
        return text.lowercased()
    }

    package func choice<Choice: RawRepresentable<String>>() throws -> Choice {
        guard let choice = Choice(rawValue: try word()) else { throw unknownWord }
        return choice
    }

    /// Ids with commas between them. `\,` is a comma inside an id.
    func ids() throws -> [String] {
        var ids: [String] = []
        for piece in text.split(separator: ",", omittingEmptySubsequences: false) {
            let start = ids.last?.last == "\\" ? ids.removeLast().dropLast() + "," : ""
            ids.append(start + piece)
        }
        guard !ids.contains("") else { throw mismatch("ids with commas between them") }
        return ids
    }

    /// Exactly `count` finite numbers with a separator between them, or nil.
    func numbers(_ count: Int, separatedBy separators: String) -> [Double]? {
        let parts = text.split(omittingEmptySubsequences: false, whereSeparator: separators.contains)
        let numbers = parts.compactMap { Double($0.trimmed) }.filter(\.isFinite)
        return parts.count == count && numbers.count == count ? numbers : nil
    }

    package func mismatch(_ expected: String) -> FlowError {
        let hint = text.lowercased().nearest(among: option.words).map { "; did you mean \($0)?" } ?? ""
        return FlowError(.usage, "--\(option.name) takes \(expected), not \(text.quoted)\(hint)")
    }

    package var unknownWord: FlowError {
        mismatch(option.words.dropLast().joined(separator: ", ") + " or " + (option.words.last ?? ""))
    }
}
