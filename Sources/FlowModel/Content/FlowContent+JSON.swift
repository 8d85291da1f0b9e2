/// The one JSON form of content. Whatever has its usual value is left out, and plain text is a string.
extension FlowContent {
    /// The key of an element's `data` that holds its content.
    package static let key: String = "labelContent"

    package var json: JSONValue {
        var fields = Fields()
        switch self {
        case .text(let text) where text.isPlain: return .string(text.plainText)
        case .text(let text): fields.add("lines", json: .array(text.lines.map(\.json)))
        case .table(let table):
            fields.add("rows", json: .array(table.rows.map { .array($0.map(\.json)) }))
            fields.add("spacing", table.spacing, unless: 0)
            fields.add("grows", table.growsWithNode, unless: false)
            fields.add("digest", table.digest)
            table.box.write(to: &fields)
        case .image(let image):
            fields.add("image", image.source)
            fields.add("width", image.width)
            fields.add("height", image.height)
        }
        return fields.value
    }

    package init(json: JSONValue) throws(ValueFault) { try self.init(json: json, depth: 1) }

    fileprivate init(json: JSONValue, depth: Int) throws(ValueFault) {
        let reader = ValueReader(json)
        if let text = json.text {
            self.init(text)
        } else if let lines = try reader.list("lines", FlowText.Line.init(json:)) {
            self = .text(FlowText(lines: lines))
        } else if let source = try reader.string("image") {
            self = .image(
                FlowImage(source: source, width: try reader.length("width"), height: try reader.length("height")))
        } else {
            self = .table(try FlowTable(reader, depth: depth))
        }
    }
}

extension FlowContent: Codable {
    /// Decodes the form that a document keeps under `labelContent`.
    public init(from decoder: any Decoder) throws {
        let json = try JSONValue(from: decoder)
        do {
            try self.init(json: json)
        } catch {
            throw DecodingError.dataCorrupted(
                .init(codingPath: decoder.codingPath, debugDescription: error.description))
        }
    }

    /// Encodes the form that a document keeps under `labelContent`.
    public func encode(to encoder: any Encoder) throws { try json.encode(to: encoder) }
}

extension FlowTable {
    fileprivate init(_ reader: ValueReader, depth: Int) throws(ValueFault) {
        guard depth <= Limits.tableNesting else { throw ValueFault(Limits.tableNestingMessage) }
        let rows = try reader.list("rows") { row throws(ValueFault) in
            try ValueReader.elements(of: row) { cell throws(ValueFault) in try Cell(json: cell, depth: depth) }
        }
        guard let rows else { throw ValueFault("expected text, or an object with \"lines\", \"rows\" or \"image\"") }
        self.init(rows: rows)
        spacing = try reader.length("spacing") ?? 0
        growsWithNode = try reader.flag("grows")
        digest = try reader.value("digest", ValueReader.string(of:))
        box = try Box(reader)
    }
}

extension FlowTable.Cell {
    fileprivate var json: JSONValue {
        var fields = Fields()
        fields.add("content", json: content.json)
        fields.add("port", port)
        fields.add("handles", json: handles.isEmpty ? nil : .array(handles.map(\.dotJSON)))
        fields.add("columnSpan", Double(columnSpan), unless: 1)
        fields.add("rowSpan", Double(rowSpan), unless: 1)
        fields.add("align", alignment == .center ? nil : alignment.rawValue)
        fields.add("verticalAlign", verticalAlignment == .middle ? nil : verticalAlignment.rawValue)
        fields.add(
            "padding", json: padding == Self.usualPadding ? nil : [JSONValue(padding.width), JSONValue(padding.height)])
        fields.add("header", isHeader, unless: false)
        fields.add("keepLines", keepsLines, unless: false)
        box.write(to: &fields)
        return fields.members.count == 1 && content.isPlain ? content.json : fields.value
    }

    fileprivate init(json: JSONValue, depth: Int) throws(ValueFault) {
        if let text = json.text {
            self.init(FlowContent(text))
            return
        }
        let reader = try ValueReader(object: json)
        let content = try reader.value("content") { json throws(ValueFault) in
            try FlowContent(json: json, depth: depth + 1)
        }
        self.init(content ?? "", port: try reader.string("port"))
        handles = try reader.list("handles", NodeHandle.init(dotJSON:)) ?? []
        columnSpan = Int(try reader.length("columnSpan") ?? 1)
        rowSpan = Int(try reader.length("rowSpan") ?? 1)
        alignment = try reader.word("align") ?? .center
        verticalAlignment = try reader.word("verticalAlign") ?? .middle
        if let lengths = try reader.list("padding", ValueReader.length(of:)) {
            guard lengths.count == 2 else { throw ValueFault("expected two numbers", key: "padding") }
            padding = FlowSize(width: lengths[0], height: lengths[1])
        }
        isHeader = try reader.flag("header")
        keepsLines = try reader.flag("keepLines")
        box = try FlowTable.Box(reader)
    }
}

extension FlowTable.Box {
    fileprivate func write(to fields: inout Fields) {
        fields.add("fill", fill?.hexText)
        fields.add("border", border, unless: 0)
        fields.add("borderColor", borderColor?.hexText)
        fields.add("borderDash", json: borderDash.isEmpty ? nil : .array(borderDash.map { JSONValue($0) }))
        fields.add("sides", json: sides == Position.allCases ? nil : .array(sides.map { .string($0.rawValue) }))
        fields.add("radius", cornerRadius, unless: 0)
        fields.add("minWidth", minimumSize.width, unless: 0)
        fields.add("minHeight", minimumSize.height, unless: 0)
        fields.add("href", href)
        fields.add("target", target)
        fields.add("tooltip", tooltip)
        fields.add("elementId", elementID)
    }

    fileprivate init(_ reader: ValueReader) throws(ValueFault) {
        self.init()
        fill = try reader.color("fill")
        border = try reader.length("border") ?? 0
        borderColor = try reader.color("borderColor")
        borderDash = try reader.list("borderDash", ValueReader.length(of:)) ?? []
        sides = try reader.list("sides", ValueReader.word(of:)) ?? Position.allCases
        cornerRadius = try reader.length("radius") ?? 0
        minimumSize = FlowSize(width: try reader.length("minWidth") ?? 0, height: try reader.length("minHeight") ?? 0)
        href = try reader.string("href")
        target = try reader.string("target")
        tooltip = try reader.string("tooltip")
        elementID = try reader.string("elementId")
    }
}

extension NodeHandle {
    fileprivate var dotJSON: JSONValue {
        ["id": .string(id ?? ""), "type": .string(type.rawValue), "position": .string(position.rawValue)]
    }

    fileprivate init(dotJSON json: JSONValue) throws(ValueFault) {
        let reader = try ValueReader(object: json)
        guard let role = try reader.string("type").flatMap(Role.init(rawValue:)),
            let side: Position = try reader.word("position")
        else { throw ValueFault("a handle needs the \"type\" source or target, and a \"position\"") }
        self.init(id: try reader.string("id"), type: role, position: side)
    }
}
