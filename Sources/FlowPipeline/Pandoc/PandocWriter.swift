import FlowRender

/// What one of Pandoc's output formats can do with a picture.
struct PandocWriter {
    private static let browsers: Set<String> = [
        "html", "html4", "html5", "chunkedhtml", "revealjs", "slidy", "slideous", "dzslides", "s5",
    ]
    private static let typesetters: Set<String> = ["latex", "beamer", "context", "ms", "pdf"]
    private static let officePrograms: Set<String> = ["docx", "pptx", "odt", "rtf", "fb2"]
    private static let books: Set<String> = ["epub", "epub2", "epub3"]

    /// The format, without its extensions.
    private let name: String

    init(_ format: String) { name = String(format.prefix { $0 != "+" && $0 != "-" }) }

    var takesHTML: Bool { Self.browsers.contains(name) }

    /// Whether its file holds its pictures, so that they need no files of their own.
    var embedsPictures: Bool { Self.officePrograms.contains(name) || Self.books.contains(name) }

    var format: PictureFormat {
        Self.typesetters.contains(name) ? .pdf : Self.officePrograms.contains(name) ? .png : .webSVG
    }
}
