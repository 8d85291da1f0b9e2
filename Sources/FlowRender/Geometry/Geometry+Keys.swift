import FlowModel

// The keys of the geometry format, in the order in which they are written.

extension Geometry: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.optional("snapshot", &snapshotVersion)
        try keys.optional("layoutVersion", &layoutVersion)
        try keys.required("version", &version)
        try keys.usual("revision", &revision)
        try keys.required("width", &size.width)
        try keys.required("height", &size.height)
        try keys.required("viewport", &viewport)
        try keys.usual("background", &background)
        try keys.optional("pattern", &pattern, unless: .none)
        try keys.optional("font", &font)
        for other in DiagramKind.all where other != .graph {
            var isOfKind = kind == other
            try keys.optional(other.name, &isOfKind, unless: false)
            if isOfKind { kind = other }
        }
        try keys.optional("title", &title)
        try keys.optional("description", &description)
        try keys.optional("heading", &heading)
        try keys.optional("dangling", &danglingEdges, unless: [])
        try keys.required("nodes", &nodes)
        try keys.required("edges", &edges)
        try keys.optional("marks", &marks, unless: [])
    }
}

extension Geometry.Box: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("id", &common.id)
        try keys.optional("role", &common.role, unless: .node)
        try keys.optional("parentId", &parentId)
        try keys.frame(&frame)
        try keys.usual("shape", &shape)
        try keys.optional("exactShape", &exactShape)
        try keys.optional("outlines", &outlines, unless: 1)
        try keys.optional("polygon", &polygon)
        try keys.optional("radius", &radius)
        try keys.optional("fill", &fill)
        try keys.optional("colors", &common.colors)
        try common.listStroke(&keys)
        try keys.optional("selection", &selection)
        try keys.optional("rowLines", &rowLines, unless: [])
        try keys.optional("ports", &ports, unless: [])
        try keys.optional("outsideLabel", &outsideLabel)
        try common.listEnding(&keys)
    }
}

extension Geometry.Line: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("id", &common.id)
        try keys.optional("role", &common.role, unless: .edge)
        try keys.required("source", &source)
        try keys.required("target", &target)
        try keys.optional("sourceHandle", &sourceHandle)
        try keys.optional("targetHandle", &targetHandle)
        try keys.required("path", &path)
        try common.listStroke(&keys)
        try keys.optional("strands", &strands)
        try keys.optional("colors", &common.colors)
        try keys.optional("animated", &isAnimated, unless: false)
        try keys.optional("markerStart", &markerStart)
        try keys.optional("markerEnd", &markerEnd)
        try keys.optional("startLabel", &startLabel)
        try keys.optional("endLabel", &endLabel)
        try common.listEnding(&keys)
    }
}

extension Geometry.Common {
    fileprivate mutating func listStroke(_ keys: inout RecordKeys) throws {
        try keys.optional("stroke", &stroke)
        try keys.optional("strokeWidth", &strokeWidth)
        try keys.optional("dash", &dash, unless: [])
    }

    fileprivate mutating func listEnding(_ keys: inout RecordKeys) throws {
        try keys.optional("zIndex", &zIndex, unless: 0)
        try keys.optional("href", &href)
        try keys.optional("tooltip", &tooltip)
        try keys.optional("label", &label)
    }
}

extension Geometry.Label: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("text", &text)
        try keys.frame(&frame)
        try listLooks(&keys)
    }

    mutating func listLooks(_ keys: inout RecordKeys) throws {
        try keys.optional("size", &fontSize)
        try keys.optional("bold", &isBold, unless: false)
        try keys.optional("italic", &isItalic, unless: false)
        try keys.optional("family", &family, unless: .sans)
        try keys.optional("align", &alignment, unless: .center)
        try keys.optional("color", &color)
        try keys.optional("backdrop", &backdrop)
        try keys.optional("shown", &shown)
        try keys.optional("content", &content)
        try keys.optional("headerFill", &headerFill)
    }
}

extension Geometry.DanglingEdge: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("source", &source)
        try keys.required("target", &target)
    }
}

extension Geometry.Port: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("id", &id)
        try keys.usual("x", &point.x)
        try keys.usual("y", &point.y)
        try keys.optional("type", &role)
    }
}

extension Geometry.Head: Record {
    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("type", &type)
        try keys.optional("head", &head)
        try keys.usual("width", &width)
        try keys.usual("height", &height)
        try keys.optional("color", &color)
    }
}

extension Viewport: Record {
    init() { self = .identity }

    mutating func list(_ keys: inout RecordKeys) throws {
        try keys.required("x", &x)
        try keys.required("y", &y)
        try keys.required("zoom", &zoom)
    }
}
