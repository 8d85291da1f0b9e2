/// The kinds of file that a `Scene` can be written as.
public enum PictureFormat: String, Hashable, Sendable, CaseIterable {
    /// Pixels.
    case png
    /// SVG whose text is outlines, so that it looks the same in every viewer.
    case svg
    /// SVG with real text, links and tooltips, for web pages.
    case webSVG
    /// One vector page with searchable text and links.
    case pdf
    /// JSON that says what was drawn and where, with one node or edge a line.
    case geometry

    /// The usual extension of such a file, without the leading dot.
    public var fileExtension: String {
        switch self {
        case .png, .svg, .pdf: rawValue
        case .webSVG: "svg"
        case .geometry: "geometry.json"
        }
    }
}
