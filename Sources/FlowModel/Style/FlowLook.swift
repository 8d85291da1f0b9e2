/// The manner in which a picture is drawn: its usual colours, lines and gaps.
///
/// A document names its look. Mermaid and DOT get ``page``, and a flow that names none has ``editor``.
public struct FlowLook: RawRepresentable, Hashable, Sendable, Codable, CaseIterable {
    /// Its name, as files and the command line spell it.
    public let rawValue: String

    /// Pale boxes and lines, as on an editor's canvas.
    public static let editor: FlowLook = FlowLook(named: "editor")
    /// For documentation: nodes that stand out from their groups, one dark ink for lines, and sparing colour.
    public static let page: FlowLook = FlowLook(named: "page")
    /// ``page``, as if drawn by hand. The same diagram always wobbles in the same way.
    public static let sketch: FlowLook = FlowLook(named: "sketch")

    /// Every look.
    public static let allCases: [FlowLook] = [.editor, .page, .sketch]

    private init(named name: String) { rawValue = name }

    /// The look of a name, if there is one.
    public init?(rawValue: String) {
        guard let look = Self.allCases.first(where: { $0.rawValue == rawValue }) else { return nil }
        self = look
    }
}
