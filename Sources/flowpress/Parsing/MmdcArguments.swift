import FileAccess
import FlowModel
import FlowPipeline
import FlowRender

/// The arguments of Mermaid's command line, parsed.
struct MmdcArguments {
    private struct Switch {
        let letter: Character?
        let name: String
        /// Empty if it takes no value. A list ends in dots.
        let placeholder: String
        let help: String

        init(_ letter: Character?, _ name: String, _ placeholder: String, _ help: String) {
            self.letter = letter
            self.name = name
            self.placeholder = placeholder
            self.help = help
        }

        var isList: Bool { placeholder.hasSuffix("...") }
    }

    /// The version whose arguments these are. Clients compare it.
    static let matchedVersion: String = "11.16.0"
    static let pageExtensions: [String] = ["md", "markdown"]

    private static let switches: [Switch] = [
        Switch("i", "input", "FILE", "A diagram, or a Markdown file of them; by default standard input"),
        Switch("o", "output", "FILE", "A .svg, .png, .pdf or .md file, or -; by default the input's name and .svg"),
        Switch("e", "outputFormat", "FORMAT", "svg, png or pdf; by default the output's extension"),
        Switch("a", "artefacts", "DIR", "Where the pictures of a Markdown file go"),
        Switch("t", "theme", "THEME", "dark is the dark theme, and any other the light one"),
        Switch("b", "backgroundColor", "COLOR", "A CSS colour, or transparent; by default the theme's"),
        Switch("s", "scale", "N", "A PNG's pixels for each pixel"),
        Switch("w", "width", "PX", "The width to lay out for; a wider PNG is shrunk to it"),
        Switch("c", "configFile", "FILE", "Mermaid's configuration, as JSON"),
        Switch("I", "svgId", "ID", "The id of the SVG"),
        Switch(nil, "iconPacks", "PACK...", "Iconify's packages, which are looked for in node_modules"),
        Switch(nil, "iconPacksNamesAndUrls", "NAME#FILE...", "Iconify's JSON files; nothing is fetched"),
        Switch(nil, "icons", "PATH", "A folder of SVG icons, or an Iconify JSON file"),
        Switch("f", "pdfFit", "", "Accepted: a PDF always has the size of its diagram"),
        Switch("H", "height", "PX", "Accepted: a picture is as high as its diagram"),
        Switch("p", "puppeteerConfigFile", "FILE", "Accepted: no browser runs"),
        Switch("j", "jobs", "N", "Accepted"),
        Switch("C", "cssFile", "FILE", "Ignored with a warning, since its rules name Mermaid's own elements"),
        Switch("q", "quiet", "", "Print no warnings"),
        Switch("V", "version", "", "Print the version"),
        Switch("h", "help", "", "Print this list"),
    ]

    static var usage: String {
        let rows = switches.map { item in
            let names = (item.letter.map { "-\($0), " } ?? "    ") + "--\(item.name) \(item.placeholder)"
            return "  " + names.padded(to: 42) + item.help + "\n"
        }
        return "Usage: mmdc [OPTIONS]\n\nFlowPress, standing in for Mermaid's command line.\n\n" + rows.joined()
    }

    private var values: [String: [String]] = [:]

    init(parsing arguments: [String]) throws {
        var rest = arguments[...]
        while let argument = rest.popFirst() {
            let isLong = argument.hasPrefix("--")
            let name = isLong ? argument.dropFirst(2).prefix { $0 != "=" } : argument.dropFirst().prefix(1)
            guard argument.hasPrefix("-"),
                let item = Self.switches.first(where: {
                    isLong ? $0.name == name : $0.letter.map { [$0] } == Array(name)
                })
            else { throw FlowError(.usage, "mmdc has no option \(argument.quoted); --help lists them") }
            let attached = String(argument[name.endIndex...].dropFirst(isLong ? 1 : 0)).nilIfEmpty
            if item.placeholder.isEmpty {
                values[item.name] = [""]
                // Letters may share a dash.
                if let attached, !isLong { rest.insert("-" + attached, at: rest.startIndex) }
                continue
            }
            guard let value = attached ?? rest.popFirst() else { throw FlowError(.usage, "\(argument) needs a value") }
            values[item.name, default: []].append(value)
            while item.isList, let more = rest.first, !more.hasPrefix("-") {
                values[item.name, default: []].append(rest.removeFirst())
            }
        }
    }

    subscript(name: String) -> String? { values[name]?.last }

    func number(_ name: String) throws -> Double? {
        try self[name].map { text in
            guard let number = Double(text.dropLast(text.hasSuffix("px") ? 2 : 0)), number > 0, number.isFinite else {
                throw FlowError(.usage, "--\(name) takes a number above 0, not \(text.quoted)")
            }
            return number
        }
    }

    func format() throws -> PictureFormat {
        let ending = self["output"]?.lowercasedExtension ?? ""
        let name = self["outputFormat"] ?? (Self.pageExtensions.contains(ending) ? nil : ending.nilIfEmpty) ?? "svg"
        guard let format = ["svg": PictureFormat.webSVG, "png": .png, "pdf": .pdf][name] else {
            throw FlowError(.usage, "the output must be svg, png, pdf or md, not \(name.quoted)")
        }
        return format
    }

    var warnings: [Diagnostic] {
        let missing = iconSources.filter { FileStatus($0) == nil }.map {
            "there are no icons at \($0.quoted), and nothing is fetched"
        }
        let css = self["cssFile"].map { ["\($0.quoted) is ignored, since its rules name Mermaid's own elements"] } ?? []
        return (missing + css).map { Diagnostic(.warning, $0) }
    }

    private var iconSources: [String] {
        let packages = values["iconPacks", default: []].map { "node_modules/\($0)/icons.json" }
        let files = values["iconPacksNamesAndUrls", default: []].map { pair in
            let address = pair.drop { $0 != "#" }.dropFirst()
            return String(address.dropFirst(address.hasPrefix("file://") ? "file://".count : 0))
        }
        return values["icons", default: []] + packages + files
    }

    func pipeline() throws -> Pipeline {
        var pipeline = Pipeline()
        pipeline.imageFolders = []
        pipeline.iconPaths = iconSources.filter { FileStatus($0) != nil }
        pipeline.importOptions.format = .mermaid
        if let theme = self["theme"] { pipeline.importOptions.mermaidDefaults.set("theme", to: theme) }
        pipeline.renderOptions.elementID = self["svgId"]
        if let scale = try number("scale"), try format() == .png { pipeline.renderOptions.scale = scale }
        if let width = try number("width") { pipeline.aim(atColumn: width) }
        // Asciidoctor Diagram puts a # before any colour, also a name.
        let background = self["backgroundColor"].map { FlowColor(css: $0) == nil ? String($0.drop { $0 == "#" }) : $0 }
        let options = OptionGroup.drawing.flatMap(\.options)
        try pipeline.apply(
            [("mermaid-config", self["configFile"]), ("background", background)].compactMap { name, text in
                try text.map { OptionValue(try options.option(named: name), text: $0) }
            })
        return pipeline
    }
}
