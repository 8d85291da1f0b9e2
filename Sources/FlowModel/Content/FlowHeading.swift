/// Text that is drawn above or below the whole graph.
public struct FlowHeading: Hashable, Sendable {
    /// What it shows.
    public var content: FlowContent
    /// Whether it stands below the graph, as a caption.
    public var isBelow: Bool
    /// Where it stands from left to right.
    public var alignment: LabelAlignment

    /// Creates a heading.
    public init(_ content: FlowContent, isBelow: Bool = false, alignment: LabelAlignment = .center) {
        self.content = content
        self.isBelow = isBelow
        self.alignment = alignment
    }
}

/// What a graph says about its picture as a whole. A document keeps it under the key `picture`.
public struct PictureInfo: Hashable, Sendable {
    /// The title that is drawn.
    public var heading: FlowHeading?
    /// What a screen reader calls the picture.
    public var accessibleTitle: String?
    /// What the picture shows, for a reader who cannot see it.
    public var accessibleDescription: String?
    /// The colour of the page, in place of the theme's.
    public var background: FlowColor?
    package var preferences: PicturePreferences?
    /// Set in a sequence diagram.
    package var sequence: SequenceScript?

    /// Creates the information.
    public init(heading: FlowHeading? = nil, accessibleTitle: String? = nil, accessibleDescription: String? = nil) {
        self.heading = heading
        self.accessibleTitle = accessibleTitle
        self.accessibleDescription = accessibleDescription
    }
}

extension PictureInfo {
    package static let key: String = "picture"

    /// Nil if nothing is set.
    package var json: JSONValue? {
        var fields = Fields()
        fields.add("heading", json: heading?.content.json)
        fields.add("headingBelow", heading?.isBelow ?? false, unless: false)
        fields.add("headingAlign", heading.flatMap { $0.alignment == .center ? nil : $0.alignment.rawValue })
        fields.add("accessibleTitle", accessibleTitle)
        fields.add("accessibleDescription", accessibleDescription)
        fields.add("background", background?.hexText)
        fields.add("preferences", encoding: preferences)
        fields.add("sequence", encoding: sequence)
        return fields.valueUnlessEmpty
    }

    package init(json: JSONValue) throws(ValueFault) {
        let reader = ValueReader(json)
        if let content = try reader.value("heading", FlowContent.init(json:)) {
            heading = FlowHeading(
                content, isBelow: try reader.flag("headingBelow"), alignment: try reader.word("headingAlign") ?? .center
            )
        }
        accessibleTitle = try reader.string("accessibleTitle")
        accessibleDescription = try reader.string("accessibleDescription")
        background = try reader.color("background")
        preferences = try reader.value("preferences") { json throws(ValueFault) in
            try ValueReader.require(try? json.decode(PicturePreferences.self), "the preferences that FlowPress wrote")
        }
        sequence = try reader.value("sequence") { json throws(ValueFault) in
            try ValueReader.require(try? json.decode(SequenceScript.self), "the sequence that FlowPress wrote")
        }
    }
}
