import FlowModel
import FlowRender

/// How one diagram is drawn: as the whole run says, changed by the options after its fence's language.
struct DiagramSettings {
    private static let options: [Option] =
        [
            Option("alt", .text("TEXT"), help: "The picture's alternative text"),
            Option("name", .text("NAME"), help: "The picture's file name, without its extension"),
            Option("format", .choice(["svg", "png"]), help: "The picture's format"),
            Option("inline", help: "Put the SVG itself into the page"),
        ]
        // A page may not widen what can be read into it.
        + OptionGroup.drawing.flatMap(\.options).filter { $0.name != "image-path" }

    var pipeline: Pipeline
    var format: PictureFormat
    var isInline: Bool
    var alt: String?
    var name: String?
    /// Whether a picture goes after its source, and not in its place.
    var keepsSource: Bool = false
    /// False where there is only the page's text to put a picture into.
    var writesFiles: Bool = true
    /// The folder at which links that begin with a slash start.
    var root: String = ""
    var cacheFolder: String?

    var goesIntoPage: Bool { !writesFiles || (isInline && format == .webSVG && !keepsSource) }

    /// Reads `name=value`, `--name value` and bare flags. Values may be in quotes.
    ///
    /// - Returns: A warning for each unknown option, which may be meant for another tool.
    mutating func read(_ text: String, folder: String) throws -> [Diagnostic] {
        var words = Self.words(of: text)[...]
        var values: [OptionValue] = []
        var warnings: [Diagnostic] = []
        while let word = words.popFirst() {
            let name = String(word.drop { $0 == "-" }.prefix { $0 != "=" })
            let attached = word.firstIndex(of: "=").map { String(word[$0...].dropFirst()) }
            let option: Option
            do {
                option = try Self.options.option(named: name, spelledWith: "")
            } catch let error as FlowError {
                warnings.append(Diagnostic(.warning, error.diagnostic.message))
                continue
            }
            guard let text = attached ?? (option.isFlag ? "true" : words.popFirst()) else {
                throw FlowError(.usage, "\(name) needs a value")
            }
            values.append(OptionValue(option, text: text, folder: folder))
        }
        try pipeline.apply(values)
        for value in values { try take(value) }
        return warnings
    }

    private mutating func take(_ value: OptionValue) throws {
        switch value.option.name {
        case "alt": alt = value.text
        case "format": format = try value.word() == "png" && writesFiles ? .png : .webSVG
        case "inline": isInline = try value.flag()
        case "name":
            guard !value.text.isEmpty, !value.text.hasPrefix("."), !value.text.utf8.contains(where: "/\0".utf8.contains)
            else {
                throw value.mismatch("a file name without a folder")
            }
            name = value.text
        default: break
        }
    }

    /// Splits at spaces and at the braces that some dialects put round a fence's attributes, except in quotes.
    static func words(of text: String) -> [String] {
        var words = [""]
        var quote = Character?.none
        for character in text {
            if character == quote {
                quote = nil
            } else if quote == nil, character == "\"" || character == "'" {
                quote = character
            } else if quote == nil, character.isWhitespace || character == "{" || character == "}" {
                words.append("")
            } else {
                words[words.count - 1].append(character)
            }
        }
        return words.filter { !$0.isEmpty }
    }
}
