import FlowModel
import FlowRender

/// How one diagram is drawn: as the whole run says, changed by the options that its page gives it.
struct DiagramSettings {
    private static let options: [Option] =
        [
            Option("alt", .text("TEXT"), help: "The picture's alternative text"),
            Option("name", .text("NAME"), help: "The picture's file name, without its extension"),
            Option("format", .choice(["svg", "png", "pdf"]), help: "The picture's format"),
            Option("inline", help: "Put the SVG itself into the page"),
        ]
        // Images are copied into the picture, so a page may not widen where they come from.
        + OptionGroup.drawing.flatMap(\.options).filter { $0.name != "image-path" }
    /// Our names for the options of Sphinx's directives and of Quarto's cells.
    private static let headerNames: [String: String] = [
        "name": "label", "title": "heading", "config": "mermaid-config", "graphviz_dot": "layout",
    ]

    var pipeline: Pipeline
    var format: PictureFormat
    var isInline: Bool
    var alt: String?
    var name: String?
    var figure: Figure = Figure()
    /// Whether a picture goes after its source, and not in its place.
    var keepsSource: Bool = false
    var foldsSource: Bool = false
    /// False where there is only the page's text to put a picture into.
    var writesFiles: Bool = true
    /// The folder at which links that begin with a slash start.
    var root: String = ""
    var cacheFolder: String?
    var onError: ErrorHandling = .fail
    /// Whether the page is a chapter of an mdBook.
    var isInBook: Bool = false
    /// How many pages deep mdBook's inclusions are followed.
    var inclusionDepth: Int = 0
    /// For Mermaid's command line: only its own fences are drawn, and their addresses are this and a number.
    var numberedAddress: String?

    var goesIntoPage: Bool { !writesFiles || (isInline && format == .webSVG && !keepsSource) }

    /// Reads what follows a fence's language, and the options on its first lines.
    ///
    /// - Returns: A warning for each unknown option, which may be meant for another tool.
    mutating func read(_ text: String, header: [WrittenOption], folder: String) throws -> [Diagnostic] {
        let renamed = header.filter { $0.name != "file" && $0.name != "eval" }.map {
            WrittenOption(name: Self.headerNames[$0.name] ?? $0.name, value: $0.value)
        }
        return try take(Self.options(in: text) + renamed, folder: folder)
    }

    /// - Returns: A warning for each unknown option.
    mutating func take(_ written: [WrittenOption], folder: String) throws -> [Diagnostic] {
        var values: [OptionValue] = []
        var warnings: [Diagnostic] = []
        for given in written where !figure.take(given) {
            do {
                let option = try Self.options.option(
                    named: given.name == "fig-alt" ? "alt" : given.name, spelledWith: "")
                let text = option.isFlag && given.value.isEmpty ? "true" : given.value
                values.append(OptionValue(option, text: text, folder: folder))
            } catch let error as FlowError {
                warnings.append(Diagnostic(.warning, error.diagnostic.message))
            }
        }
        try pipeline.apply(values)
        for value in values { try take(value) }
        if pipeline.isStrict, let first = warnings.first { throw FlowError(.badInput, first.message) }
        return warnings
    }

    /// Reads `name=value`, `--name value`, bare flags and `#label`, and passes over `.class`.
    private static func options(in text: String) throws -> [WrittenOption] {
        var words = WrittenOption.words(of: text)[...]
        var found: [WrittenOption] = []
        while let word = words.popFirst() {
            let name = String(word.drop { $0 == "-" }.prefix { $0 != "=" })
            if word.hasPrefix(".") {
                continue
            } else if word.hasPrefix("#") {
                found.append(WrittenOption(name: "label", value: String(word.dropFirst())))
            } else if let sign = word.firstIndex(of: "=") {
                found.append(WrittenOption(name: name, value: String(word[sign...].dropFirst())))
            } else if options.contains(where: { $0.name == name && !$0.isFlag }) {
                guard let value = words.popFirst() else { throw FlowError(.usage, "\(name) needs a value") }
                found.append(WrittenOption(name: name, value: value))
            } else {
                found.append(WrittenOption(name: name, value: ""))
            }
        }
        return found
    }

    private mutating func take(_ value: OptionValue) throws {
        switch value.option.name {
        case "alt": alt = value.text
        case "format":
            let wanted = try value.pictureFormat()
            if writesFiles { format = wanted }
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
}

extension OptionValue {
    /// The format of a picture for a page, where an SVG has real text.
    package func pictureFormat() throws -> PictureFormat { try word() == "svg" ? .webSVG : choice() }
}
